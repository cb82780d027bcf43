from dataclasses import replace

import numpy as np
import pytest
import soxr

from audio.echo import EchoGuard
from audio.sound import FRAME, RATE, VOICE_RATE
from audio.voices.cues import cue, gain
from testkit.acoustics import CALLS, ROOMS, Acoustics, Scene, clip, decibels, place, spoken_lines

CALL = clip("lea-1") * 0.4


@pytest.fixture(scope="module")
def lines():
    return spoken_lines()


@pytest.fixture(scope="module")
def scene(lines):
    return Scene(lines, tail=0.8)


def span(at, sound):
    return slice(round(at * RATE), round(at * RATE) + len(sound))


def verdicts_on(guard, scene, microphone, spans):
    """What is let through, and whether each span is taken for the host's voice, asked when the ears would ask."""
    verdicts = []

    def ask(frame, at, masked):
        verdicts.extend(
            guard.is_own_voice(part.start / RATE, part.stop / RATE)
            for part in spans
            if 0 <= round(at * RATE) - part.stop - RATE // 2 < FRAME
        )

    return scene.listen(guard, microphone, ask)[0], verdicts


@pytest.mark.sweep
@pytest.mark.parametrize("room", ROOMS)
def test_auto_removes_the_echo_and_keeps_a_call_made_over_it(lines, room):
    acoustics = ROOMS[room]
    scene = Scene(lines, tail=acoustics.delay)
    echo = acoustics.echo(scene.played)
    call_at = scene.lines[-1][0] + acoustics.delay + 0.5
    microphone = echo.copy()
    place(microphone, CALL, call_at)
    guard = EchoGuard("auto")
    passed, masked = scene.listen(guard, microphone)

    assert guard.delay == pytest.approx(acoustics.delay, abs=0.01)
    for at, sound in scene.lines[2:-1]:
        line = span(at + acoustics.delay, sound)
        assert not masked[line].any()
        assert decibels(passed[line], echo[line]) < -25
    assert decibels(passed[span(call_at, CALL)] - CALL, CALL) < -20


@pytest.mark.parametrize(
    ("room", "gap", "call_after"),
    [("a hall", 0.4, 0.2), ("a fast microphone", 1.5, -0.3), ("a cheap speaker", 0.4, -0.3)],
)
@pytest.mark.sweep
def test_a_speaker_that_starts_each_sound_when_it_likes_is_followed_from_the_first_frame(lines, room, gap, call_after):
    go, card = (np.append(soxr.resample(cue(name), VOICE_RATE, RATE) * gain(7), lines[4]) for name in ("go", "card"))
    loose = Scene([*lines[:2], go, card, lines[4], card, card], gap, jitter=0.1, tail=1)
    echo, call_at = ROOMS[room].echo(loose.played), loose.lines[-1][0] + call_after
    microphone = echo.copy()
    place(microphone, CALL, call_at)
    passed, masked = loose.listen(EchoGuard("auto"), microphone)

    learnt = slice(round((loose.lines[2][0] - 0.1) * RATE), round(call_at * RATE))
    assert not masked[learnt.start :].any()
    assert decibels(passed[learnt], echo[learnt]) < -25
    assert decibels(passed[span(call_at, CALL)] - CALL, CALL) < -15


def test_one_late_start_does_not_mislead_the_search_for_the_others(lines):
    loose = Scene(lines[:4], jitter=0.05, tail=0.8)
    echo, second = Acoustics().echo(loose.played), round((loose.lines[1][0] - 0.1) * RATE)
    echo[:second] = np.roll(echo[:second], round(0.6 * RATE))
    passed, masked = loose.listen(EchoGuard("auto"), echo)
    assert decibels(passed[second:], echo[second:]) < -25
    assert not masked[second:].any()


@pytest.mark.parametrize("mode", ["auto", "mask"])
def test_such_a_speaker_is_masked_while_its_echo_cannot_be_removed(lines, mode):
    loose = Scene(lines[:3], jitter=0.08, tail=0.8)
    echo = Acoustics(distortion=12, gain=2).echo(loose.played)
    passed, _ = loose.listen(EchoGuard(mode), echo)
    assert decibels(passed, echo) < -30


def test_auto_masks_an_echo_that_it_cannot_remove(lines):
    scene = Scene(lines[:4], tail=0.8)
    echo = Acoustics(distortion=12, gain=2).echo(scene.played)
    _, masked = scene.listen(EchoGuard("auto"), echo)
    assert all(masked[span(at + 0.08, sound)].all() for at, sound in scene.lines)


@pytest.mark.parametrize("noise", [0, 3e-4, 0.01])
def test_auto_opens_the_microphone_where_there_is_no_echo(lines, noise):
    guard, scene = EchoGuard("auto"), Scene(lines[:2], tail=0.8)
    _, masked = scene.listen(guard, Acoustics(gain=0, noise=noise).echo(scene.played) + np.float32(0.1))
    assert masked[round(1.2 * RATE)]
    assert not masked[round(scene.lines[1][0] * RATE) :].any()
    assert guard.delay is None


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_players_who_answer_in_a_room_with_no_echo_are_not_taken_for_a_late_one(lines, seed):
    chance, spaced = np.random.default_rng(seed), Scene(lines, gap=3.5, tail=3.5)
    microphone = np.zeros_like(spaced.played)
    for (at, sound), (name, _) in zip(spaced.lines, chance.permutation(CALLS), strict=True):
        place(microphone, clip(name), at + len(sound) / RATE + chance.uniform(0.5, 1.2))
    guard, delays = EchoGuard("auto"), set()
    spaced.listen(guard, microphone, lambda *_: delays.add(guard.delay))
    assert delays == {None}


@pytest.mark.parametrize("samples", [-700, 40, 333, 2400])
def test_auto_recovers_when_a_device_drops_samples(lines, samples):
    scene = Scene([lines[0], lines[3], lines[4]], tail=0.8)
    echo = Acoustics(delay=0.1).echo(scene.played)
    jump = round((scene.lines[1][0] + 0.5) * RATE)
    echo[jump:] = np.roll(echo, samples)[jump:]
    passed, masked = scene.listen(EchoGuard("auto"), echo)
    just_after = slice(jump + RATE // 5, jump + RATE)
    assert decibels(passed[just_after], echo[just_after]) < -15
    last = span(scene.lines[-1][0] + 0.1, scene.lines[-1][1])
    assert not masked[last].any()
    assert decibels(passed[last], echo[last]) < -25


def test_auto_recovers_when_the_speaker_is_moved(scene):
    before, moved = Acoustics(), round(scene.lines[2][0] * RATE)
    echo = before.echo(scene.played)
    echo[moved:] = replace(before, seed=1, delay=0.083, gain=0.8).echo(scene.played)[moved:]
    passed, masked = scene.listen(EchoGuard("auto"), echo)
    assert decibels(passed[moved:], echo[moved:]) < -12
    assert not masked[span(*scene.lines[-1])].any()


@pytest.mark.parametrize("delay", [0.02, 0.2, 1.2])
def test_mask_covers_the_echo_and_little_more(lines, delay):
    scene = Scene(lines[:3], tail=delay + 1)
    echo = Acoustics(delay=delay).echo(scene.played)
    passed, masked = scene.listen(EchoGuard("mask"), echo)
    second = round(scene.lines[1][0] * RATE)
    assert decibels(passed[second:], echo[second:]) < -30
    at, sound = scene.lines[-1]
    assert not masked[span(at + delay + 0.25, sound).stop :].any()


@pytest.mark.parametrize("mode", ["cancel", "hardware"])
def test_other_modes_never_mask(lines, mode):
    scene = Scene(lines[:2], tail=0.8)
    echo = Acoustics().echo(scene.played)
    passed, masked = scene.listen(EchoGuard(mode), echo)
    assert not masked.any()
    assert (decibels(passed, echo) > -1) == (mode == "hardware")


def test_a_line_that_began_before_the_microphone_opened_is_masked(lines):
    guard, sound = EchoGuard("auto"), lines[0]
    guard.played(sound, position=0, at=5000.0)
    assert guard.clean(sound[RATE : RATE + FRAME], at=5001.0)[1]


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["auto", "mask", "cancel", "hardware"])
@pytest.mark.parametrize(("near_echo", "late"), [(0, 3), (0.5, 1)])
def test_a_line_that_comes_back_late_is_known_or_hidden(lines, mode, near_echo, late):
    alone = Scene(lines[1:3], gap=4, tail=late + 0.6)
    at, sound = alone.lines[-1]
    stray = np.zeros_like(alone.played)
    place(stray, sound, at)
    microphone = Acoustics(gain=near_echo).echo(alone.played) + Acoustics(delay=late, seed=1).echo(stray)
    returned = span(at + late, sound)

    passed, (known,) = verdicts_on(EchoGuard(mode), alone, microphone, [returned])
    assert known or decibels(passed[returned], microphone[returned]) < -20


@pytest.mark.sweep
@pytest.mark.parametrize("room", ROOMS)
def test_a_player_is_never_taken_for_the_host(lines, room):
    scene = Scene(lines, tail=0.8)
    microphone, spans = ROOMS[room].echo(scene.played), []
    for (at, _), name in zip(scene.lines[2:], ["start", "hugo-2", "everyone", "lea-2"], strict=True):
        place(microphone, clip(name) * 0.4, at + 0.6)
        spans.append(span(at + 0.6, clip(name)))
    assert verdicts_on(EchoGuard("auto"), scene, microphone, spans)[1] == [False] * 4
