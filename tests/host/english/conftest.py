import pytest


@pytest.fixture
def sit(sit):
    """The usual table, in English."""
    return lambda game=None, players=None, *assignments: sit(game, players, "language=en", *assignments)


@pytest.fixture
def trou(sit):
    """One card into a round that waits for « next »."""
    table = sit("trou", "Léa,Hugo,Inès", "trou.pace=manual")
    table.say("let's go")
    return table


@pytest.fixture
def kartatrou(sit):
    """At the first turn, which is Tom's."""
    table = sit("kartatrou", "Tom,Lili,Maman")
    table.say("ready")
    return table
