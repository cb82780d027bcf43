"""All that the page draws, made from the party and from the game's hooks, which hold no secret."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from host.games.display import Button, Display, Tag, text
from host.party import Party
from host.saved import Sitting, named
from host.web.buttons import Mode, games_aside, mode_of
from host.web.fields import form_of
from host.web.grid import latest_rounds
from host.web.results import ranking, remarks
from host.web.words import GameWords

MAX_NAMED_WINNERS = 2
# The others are rows of choices.
BUILT_IN_GROUPS = ("main", "player", "cell", "next_cell", "more", "bar", "answer", "roster", "aside")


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
        "grid": latest_rounds(party, words) if mode not in ("lobby", "seating") else None,
        "standings": ranking(party.named(game.standings()), words) if game and mode == "over" else [],
        "question": question,
        "seats": _seats(party, words) if mode == "seating" else None,
        "help": _help(party, mode, words),
        "dealing": bool(game and mode == "playing" and game.wait() and game.view().get("card")),
        "aside": [_game_aside(party, sitting, words) for sitting in games_aside(party)],
        "erasures": party.saved.erasures,
        "taps": [_button(button, words) | {"about": _subject(party, button, scene)} for button in buttons],
    }


def question_sentences(party: Party) -> list[str]:
    return party.sentences(party.question.say) if party.question else []


def _seats(party: Party, words: GameWords) -> str | None:
    """Why the table cannot close yet, or takes nobody more."""
    seated, (fewest, most) = len(party.game.seats), party.game.seat_limits()
    if seated < fewest:
        return words.show(party.game.too_few())
    return words.show(text("table_full", count=most)) if seated >= most else None


def _help(party: Party, mode: Mode, words: GameWords) -> list[dict[str, Any]]:
    lessons = party.named(list(party.game.lessons())) if mode != "lobby" else []
    return [
        {
            "heading": words.show(each.heading),
            "rule": words.show(each.rule),
            "pictures": each.pictures,
            "tone": each.tone,
        }
        for each in lessons
    ] or [{"rule": words.show(line), "pictures": (), "tone": "plain"} for line in party.help_lines()]


def _game_aside(party: Party, sitting: Sitting, words: GameWords) -> dict[str, Any]:
    assert sitting.result is not None
    scores = named(sitting.result.scores, party.saved.names(sitting))
    return {
        "key": sitting.id,
        "title": sitting.title or words.title(sitting.game),
        "emblem": f"game-{sitting.game}",
        "started": sitting.started,
        "players": [{"name": name, "score": score} for name, score in scores.items()],
    }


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
        return replace(
            own, headline=text("paused"), badge=None, tone="plain", pictures=[("pause",)], terms=(), explanation=None
        )
    return own


def _stage(display: Display, words: GameWords, title: str) -> dict[str, Any]:
    return {
        "headline": words.show(display.headline) if display.headline else title,
        "explanation": display.explanation and words.show(display.explanation),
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
    scores = party.named(game.final_scores() if game.over else game.scores())  # A leaver keeps a line in the result.
    tags, resting = display.tags, display.resting
    lit = party.named(game.champions()) if game.over else [display.active]
    if game.over:
        standings = party.named(game.standings())
        tags = {row.player: [Tag(remark) for remark in remarks(row)] for row in standings}
        resting = [row.player for row in standings if row.out or row.left]
    return [
        {
            "name": player,
            "score": scores[player],
            "tags": [_tag(tag, words) for tag in tags.get(player, ())],
            "active": player in lit,
            "resting": player in resting,
        }
        for player in dict.fromkeys([*party.players, *scores])
    ]


def _tag(tag: Tag, words: GameWords) -> dict[str, str]:
    return {"text": words.show(tag.text), "tone": tag.tone}


def _button(button: Button, words: GameWords) -> dict[str, Any]:
    shown = {
        "id": button.id,
        "name": button.name,
        "group": button.group,
        "heading": None if button.group in BUILT_IN_GROUPS else words.show(text(f"group_{button.group}")),
        "key": button.key,
        "final": button.final or None,
        "setting": button.setting or None,
        "folded": button.folded or None,
        "label": words.label(button),
        "says": words.sentence(button),
        "tone": button.tone or ("gold" if button.group == "main" else "plain"),
        "player": button.player,
        "choice": button.choice,
        "chosen": button.chosen,
        "field": button.field and ("name" if button.field == "name" else "number"),
        "form": form_of(button, words),
        "signed": button.limits[0] < 0 or None,
    }
    return {key: value for key, value in shown.items() if value is not None}
