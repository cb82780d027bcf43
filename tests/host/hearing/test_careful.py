"""What the careful ear does when its engine is slow, hangs or dies. A scripted engine and clock stand in."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest

from audio.recognizers import Hypothesis
from audio.recognizers.parakeet import Aborted
from audio.sound import FRAME
from host.hearing import careful
from host.hearing.careful import CarefulEar, Need

WORDS = (Hypothesis("Pénalité pour Léa.", -0.1),)
PATIENCE = 1.5


class Engine:
    """Each sound takes it `seconds` on the clock."""

    def __init__(self, seconds):
        self.seconds, self.now, self.heard, self.is_on_disk, self.fault = seconds, 0.0, 0, True, None
        self.free, self.started = threading.Event(), threading.Event()
        self.free.set()

    def hear(self, sound):
        self.started.set()
        self.free.wait()
        if self.fault:
            raise self.fault
        self.heard, self.now = self.heard + 1, self.now + self.seconds
        return SimpleNamespace(transcripts=lambda *_: WORDS)

    def abort(self):
        self.was_aborted = True


@pytest.fixture
def start(monkeypatch):
    opened = []

    def start(seconds, patience=PATIENCE, is_on_disk=True):
        engine = Engine(seconds)
        engine.is_on_disk = is_on_disk
        monkeypatch.setattr(careful, "time", SimpleNamespace(monotonic=lambda: engine.now))
        monkeypatch.setattr(careful, "CHECK", 30.0 if seconds < 0.1 else careful.CHECK)  # Waits are in real time.
        ear = CarefulEar(lambda: engine.is_on_disk or None, lambda: engine, live=True, patience=patience)
        opened.append((ear, engine))
        settle(ear)
        engine.heard = 0
        return ear, engine

    yield start
    for ear, engine in opened:
        engine.free.set()
        ear.close()


def settle(ear):
    ear._worker.run(lambda: None).result()


def call():
    return list(np.zeros((56, FRAME), np.float32))


def hear(ear, engine, need):
    return ear.hear(call(), (), need, engine.now)


@pytest.mark.parametrize(("seconds", "checks", "helps"), [(0.05, True, True), (1.0, False, True), (3.0, False, False)])
def test_it_helps_as_far_as_the_machine_can_afford(start, seconds, checks, helps):
    ear, engine = start(seconds)
    assert ear.call_seconds == pytest.approx(seconds, rel=0.05)
    assert (hear(ear, engine, Need.CHECK) == WORDS, hear(ear, engine, Need.HELP) == WORDS) == (checks, helps)
    assert (ear.helps, engine.heard) == (helps, checks + helps)


def test_a_machine_that_was_only_busy_is_measured_again(start):
    ear, engine = start(3.0)
    engine.seconds = 0.5
    for _ in range(careful.TIMINGS):
        engine.now += careful.MEASURE_AGAIN + 1
        hear(ear, engine, Need.HELP)
        settle(ear)
    assert ear.helps


def test_nonstop_talk_takes_a_small_share_of_its_time_and_a_doubt_still_gets_help(start):
    ear, engine = start(1.0)
    while engine.now < 600:
        hear(ear, engine, Need.TALK)
        engine.now += 1
    assert 0.8 * careful.TALK_SHARE < engine.heard / 600 < 1.2 * careful.TALK_SHARE
    assert hear(ear, engine, Need.HELP) == WORDS


def test_what_it_began_at_the_first_silence_is_not_heard_again(start):
    (ear, engine), frames = start(0.05), call()
    ear.anticipate(frames, ())
    assert (ear.hear(list(frames), (), Need.CHECK, engine.now), engine.heard) == (WORDS, 1)


def test_it_is_stopped_when_the_speaker_goes_on(start):
    ear, engine = start(0.05)
    engine.free.clear()
    engine.started.clear()
    ear.anticipate(call(), ())
    assert engine.started.wait(30)
    ear.anticipate(None, ())
    engine.fault = Aborted()
    engine.free.set()
    settle(ear)
    assert (engine.was_aborted, ear.helps) == (True, True)


def test_when_it_hangs_nothing_queues_up(start):
    ear, engine = start(0.01, patience=0.05)
    engine.free.clear()
    assert [hear(ear, engine, Need.HELP) for _ in range(10)] == [None] * 10
    engine.free.set()
    settle(ear)
    assert engine.heard <= 2


def test_when_it_dies_it_says_so_once(start, capsys):
    ear, engine = start(0.5)
    engine.fault = RuntimeError("out of memory")
    assert [hear(ear, engine, Need.HELP) for _ in range(3)] == [None] * 3
    assert capsys.readouterr().err == "troubadour: playing on without Parakeet. out of memory\n"
    assert not ear.is_there


def test_a_model_that_failed_is_tried_again_once_it_has_been_replaced(start):
    ear, engine = start(0.5)
    engine.fault = RuntimeError("damaged")
    hear(ear, engine, Need.HELP)
    engine.fault, engine.is_on_disk = None, 2
    hear(ear, engine, Need.HELP)
    settle(ear)
    assert hear(ear, engine, Need.HELP) == WORDS


def test_alone_it_hears_everything_however_slowly_and_raises_its_faults(start):
    ear, engine = start(20.0, patience=None)
    assert [hear(ear, engine, Need.TALK) for _ in range(3)] == [WORDS] * 3
    engine.fault = RuntimeError("out of memory")
    with pytest.raises(RuntimeError):
        hear(ear, engine, Need.HELP)


def test_it_joins_when_its_model_arrives(start):
    ear, engine = start(0.5, is_on_disk=False)
    assert (hear(ear, engine, Need.HELP), ear.is_there) == (None, False)
    engine.is_on_disk = True
    hear(ear, engine, Need.HELP)
    settle(ear)
    assert hear(ear, engine, Need.HELP) == WORDS
