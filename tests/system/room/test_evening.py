"""Parts of an evening, in a room where the host hears itself. `python -m bench.hearing.in_the_room` plays it whole."""

import signal

import pytest

from testkit.evening import Guests, call_and_undo, keep_score, play_a_riddle, sit_down
from testkit.models import with_parakeet

pytestmark = [pytest.mark.room, pytest.mark.model]

MAX_REPEATS = 2  # Which clip a model misses differs from one model to the next.
TABLE = "--players", "Marie,Julien,Philomène"


@pytest.fixture
def guests(open_room):
    return Guests(open_room(echo=True))


def leave(guests, ears):
    host = guests.host
    assert len(guests.repeats) <= MAX_REPEATS, f"{guests.repeats} were said twice to {host.story()}"
    assert host.stop(signal.SIGTERM) == 0
    assert host.messages == [f"Listening, with {ears}."]


def test_vosk_seats_a_table_and_hears_calls_and_an_undo(guests, start_host, vosk_models):
    guests.greeted_by(start_host(guests.room, engine="vosk", models__folder=vosk_models))
    sit_down(guests, "Sophie", "sophie")
    call_and_undo(guests)
    leave(guests, "Vosk")


@pytest.mark.usefixtures("vosk_models")
def test_both_ears_hear_a_riddle(guests, start_host, tmp_path):
    settings = {"engine": "auto", "models__folder": with_parakeet(tmp_path / "models")}
    guests.greeted_by(start_host(guests.room, "--game", "kartatrou", *TABLE, **settings))
    play_a_riddle(guests)
    leave(guests, "Vosk and Parakeet")


def test_parakeet_alone_keeps_score(guests, start_host, tmp_path):
    settings = {"engine": "parakeet", "models__folder": with_parakeet(tmp_path / "models")}
    guests.greeted_by(start_host(guests.room, "--game", "ardoise", *TABLE, **settings))
    keep_score(guests)
    leave(guests, "Parakeet")
