"""All that the page draws. It is made of a game's view and detail, which hold no secret."""

from typing import Any

from grammars.replies import Line
from host.games.display import Button
from host.party import Party
from host.web.tapped import label_of, sentence_of
from host.web.taps import screen_of, taps_on_offer
from host.web.words import PageWords


def snapshot(party: Party, state: dict[str, Any], words: PageWords) -> dict[str, Any]:
    screen, question = screen_of(party), party.question
    game = party.game if screen != "lobby" else None
    detail = game.detail() if game and screen != "seating" else {}
    card_line = detail.pop("card_line", None)
    return {
        "language": words.language.code,
        "words": words.shown,
        "screen": screen,
        "state": state,
        "title": words.title(game.id) if game else None,
        "phase": game.phase if game else None,
        "detail": detail,
        "champions": game.champions() if game and game.over else [],
        "headline": _said(party, card_line) if card_line and not _game_rests(state) else _headline(party, state, words),
        # The loop says nothing when a question lapses, so the page times it.
        "question": question and {"text": _said(party, question.say.line), "lapse": question.lapse},
        "taps": [_button(tap, words) for tap in taps_on_offer(party)],
    }


def _game_rests(state: dict[str, Any]) -> bool:
    return bool(state["paused"] or state["over"])


def _said(party: Party, line: Line) -> str:
    return " ".join(party.language.phrasebook.say(line))


def _headline(party: Party, state: dict[str, Any], words: PageWords) -> str:
    screen = screen_of(party)
    guess = state["guess"] or {}
    values = {"turn": state["turn"], "judge": state["judge"], "holder": guess.get("holder")}
    if screen in ("lobby", "seating"):
        return words.headlines[screen]
    game = party.game
    if screen == "over":
        champions = game.champions()
        key = "no_winner" if not champions else "winner" if len(champions) == 1 else "winners"
        return words.fill(words.headlines[key], players=champions)
    if state["paused"]:
        return words.headlines["paused"]
    if game.phase == "turn" and state["turn"] is None:
        return words.headlines["no_turns"]
    return words.fill(words.headlines.get(game.phase) or words.title(game.id), **values)


def _button(tap: Button, words: PageWords) -> dict[str, Any]:
    button = {"id": tap.id, "name": tap.name, "group": tap.group, "label": label_of(tap, words)}
    extras = {"player": tap.player, "choice": tap.choice, "field": tap.field, "chosen": tap.chosen}
    extras["says"] = sentence_of(tap, words)
    return button | {key: value for key, value in extras.items() if value is not None}
