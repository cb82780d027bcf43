"""All that the page draws, made from the party and from the game's hooks, which hold no secret."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from host.games.display import Button, Display, Tag, text
from host.party import Party
from host.web.buttons import Mode, mode_of
from host.web.words import GameWords

MAX_NAMED_WINNERS = 2
BUILT_IN_GROUPS = ("main", "player", "more", "bar", "answer", "roster")  # The others are rows of choices.


def snapshot(party: Party, buttons: list[Button], words: GameWords) -> dict[str, Any]:
    mode = mode_of(party)
    game = party.game if mode != "lobby" else None
    display = party.named(_display(party, mode))
    title = (game.title() or words.title(game.id)) if game else None
    stage = _stage(display, words, title or "")
    question = " ".join(question_sentences(party)) or None
    scene = (mode, stage["headline"], stage["notes"], stage["terms"])
    return {
        "language": words.language.code,
        "words": words.shown,
        "mode": mode,
        "title": title,
        "emblem": f"game-{game.id}" if game else None,
        "stage": stage,
        "players": _players(party, display, words) if game else [],
        "standings": party.named(game.standings()) if game and mode == "over" else [],
        "question": question,
        "help": [words.show(line) for line in party.help_lines()],
        "taps": [_button(button, words) | {"about": _subject(party, button, scene)} for button in buttons],
    }


def question_sentences(party: Party) -> list[str]:
    return party.sentences(party.question.say) if party.question else []


def _subject(party: Party, button: Button, scene: object) -> int:
    """Stands for what a tap on this button would be about. When it changes, the button means something else."""
    subject = None if button.lasting else scene
    if party.question and button.group == "answer":
        subject = (party.question.move.began, party.question.say.line)
    elif button.name in ("undo", "redo") and (latest := party.saved.latest):
        steps = latest.done if button.name == "undo" else latest.undone
        subject = (len(steps), [step.label for step in steps[-1:]])
    return crc32(repr((party.table and party.table.deal.seed, subject)).encode())


def _display(party: Party, mode: Mode) -> Display:
    if mode in ("lobby", "seating"):
        return Display(text(mode))
    if mode == "over":
        champions = party.game.champions()
        if not champions:
            return Display(text("no_winner"))
        key = "winners" if len(champions) <= MAX_NAMED_WINNERS else "many_winners"
        headline = text(key, players=champions, count=len(champions))
        return Display(headline, pictures=[("cup",)])
    own = party.game.display()
    if mode == "paused":
        return replace(own, headline=text("paused"), badge=None, tone="plain", pictures=[("pause",)], terms=())
    return own


def _stage(display: Display, words: GameWords, title: str) -> dict[str, Any]:
    return {
        "headline": words.show(display.headline) if display.headline else title,
        "notes": [words.show(note) for note in display.notes],
        "badge": display.badge and _tag(display.badge, words),
        "tone": display.tone,
        "pictures": display.pictures,
        "terms": [
            {"figure": term.figure, "caption": term.caption and words.show(term.caption), "boxed": term.boxed}
            for term in display.terms
        ],
    }


def _players(party: Party, display: Display, words: GameWords) -> list[dict[str, Any]]:
    game = party.game
    scores, lit = party.named(game.scores()), party.named(game.champions()) if game.over else [display.active]
    return [
        {
            "name": player,
            "score": scores[player],
            "tags": [_tag(tag, words) for tag in display.tags.get(player, ())],
            "active": player in lit,
            "resting": player in display.resting,
        }
        for player in party.players
    ]


def _tag(tag: Tag, words: GameWords) -> dict[str, str]:
    return {"text": words.show(tag.text), "tone": tag.tone}


def _button(button: Button, words: GameWords) -> dict[str, Any]:
    shown = {
        "id": button.id,
        "name": button.name,
        "group": button.group,
        "heading": None if button.group in BUILT_IN_GROUPS else words.show(text(f"group_{button.group}")),
        "folded": button.folded or None,
        "label": words.label(button),
        "says": words.sentence(button),
        "tone": button.tone or ("gold" if button.group == "main" else "plain"),
        "player": button.player,
        "choice": button.choice,
        "chosen": button.chosen,
        "field": button.field and ("name" if button.field == "name" else "number"),
        "signed": button.limits[0] < 0 or None,
    }
    return {key: value for key, value in shown.items() if value is not None}
