import pytest


@pytest.fixture
def table(sit):
    """One card into a game, with a penalty for Léa."""
    table = sit("trou", "Léa,Hugo,Inès", "trou.pace=manual")
    table.say("c'est parti", "pénalité pour Léa")
    return table
