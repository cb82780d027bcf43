"""The noise of a party, in synthetic clips, on each engine. One kind may be missed, and none may go wrong."""

from pathlib import Path

import numpy as np
import pytest

from audio.sound import RATE
from audio.speech.segmenter import FRAME_SECONDS
from grammars.parsing.grammar import grammar_for
from host.events import Listening
from testkit.room_players import EVENING
from testkit.sounds import clip, listen, meanings, penalised, scene

pytestmark = pytest.mark.model

TABLE = ("Camille", "Julien", "Nathalie", "Karim", "Manon")
MORE_NAMES = ("julien", "marie", "sophie")


def said(name):
    return scene(1, clip(name, Path(__file__).with_name("clips")), 1)


@pytest.fixture
def listening(french_ears, french):
    def expect(game="trou", players=TABLE, *awaited, **options):
        french_ears.expect(Listening(grammar_for(french, game, players), awaited=frozenset(awaited), **options))
        return french_ears

    return expect


def together(voices, lag):
    late = [np.pad(voice, (round(index * lag * RATE), 0)) for index, voice in enumerate(voices)]
    return 0.7 * sum(np.pad(voice, (0, max(map(len, late)) - len(voice))) for voice in late)


def over_distant_talk(frames):
    talk = np.resize(clip("talk-dinner"), frames.shape)
    return frames + talk * np.float32(0.1 * abs(frames).max() / abs(talk).max())


def test_a_call_is_found_after_a_name_a_laugh_or_a_remark_and_over_distant_talk(listening):
    calls = [
        (said("name-then-call"), "Julien"),
        (said("laugh-then-call"), "Camille"),
        (said("talk-then-call"), "Julien"),
        (over_distant_talk(said("name-then-call")), "Julien"),
    ]
    heard = [(listen(listening(), frames), player) for frames, player in calls]
    assert all(penalised(utterances) in ([], [player]) for utterances, player in heard)
    assert sum(penalised(utterances, asked=True) == [player] for utterances, player in heard) >= len(calls) - 1


def test_talk_that_starts_like_a_call_scores_nothing(listening):
    assert [penalised(listen(listening(), said(name))) for name in ("mauvais-choix", "au-frais")] == [[], []]


def test_two_callers_score_nobody_else(listening):
    assert set() < set(penalised(listen(listening(), said("two-callers")), asked=True)) <= {"Camille", "Karim"}


def test_three_who_say_yes_together_are_heard_as_a_yes(listening):
    voices = [clip("yes"), clip("yes", EVENING), clip("yes-again", EVENING)]
    choruses = [said("three-say-yes"), *(scene(1, together(voices, lag), 1) for lag in (0.05, 0.15))]
    heard = [meanings(listen(listening("trou", TABLE, "yes", "no"), frames), asked=True) for frames in choruses]
    assert all(one in ([], [("yes",)]) for one in heard)
    assert heard.count([("yes",)]) >= 2


def test_an_awaited_number_is_right_or_asked_again(listening):
    right = 0
    sentences = {"holes": 3, "value": 1, "answer-again": 2, "value-again": 1}
    answers = [(said("un"), 1), (said("quatre"), 4), (said("cinq"), 5), (scene(1, "two", 1), 2)]
    for frames, number in answers + [(scene(1, clip(name, EVENING), 1), n) for name, n in sentences.items()]:
        heard = listen(listening("kartatrou", TABLE, "guess", "number", patience=2.5), frames)
        assert any(utterance.text for utterance in heard)  # Or the host could not know that the child has spoken.
        # A lone sign is no answer yet: the host asks for the number.
        assert [meaning[1:] for meaning in meanings(heard)] in ([], [(number,)], [("plus",)], [("minus",)])
        right += [meaning[1:] for meaning in meanings(heard, asked=True)] == [(number,)]
    assert right >= 5


def test_talk_is_no_score_in_a_game_that_always_waits_for_one(listening):
    talk = [scene(1, name, 1) for name in ("talk-if", "minus", "yes")] + [said("manon"), said("mauvais-choix")]
    heard = [one for frames in talk for one in listen(listening("ardoise", TABLE, "nameless"), frames)]
    assert not [value for _, *values in meanings(heard) for value in values if isinstance(value, int)]


def test_names_are_heard_and_no_garbled_one_gets_a_seat_unasked(listening):
    sounds = [
        said("five-names"),
        said("manon"),
        scene(1, "newcomer", 1),
        *(scene(1, clip(name, EVENING), 1) for name in MORE_NAMES),
    ]
    given = {*TABLE, *map(str.title, MORE_NAMES)}
    heard = [one for frames in sounds for one in listen(listening("trou", (), new_name=True), frames)]
    assert {name for _, *names in meanings(heard) for name in names} <= given
    assert len({name for _, *names in meanings(heard, asked=True) for name in names} & given) >= 4


def test_distant_talk_does_not_hold_the_cards_once_the_table_has_been_heard(listening):
    ears, busy = listening(), []
    frames = over_distant_talk(np.concatenate([said("name-then-call"), scene(5)]))
    for index, frame in enumerate(frames):
        ears.feed(frame, index * FRAME_SECONDS)
        busy.append(ears.busy_since is not None)
    ears.flush(len(frames) * FRAME_SECONDS)
    assert np.mean(busy[-120:]) < 0.2
