"""One language: a folder of YAML files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import msgspec

from grammars.replies import Phrasebook
from grammars.templates.files import (
    Conventions,
    Sentences,
    VoiceWords,
    Wording,
    Words,
    as_list,
    read_file,
    read_optional,
)
from grammars.templates.tree import SCALES, Slots, Value
from grammars.text.folding import split
from grammars.text.respelling import Respeller
from grammars.text.spelling import Spelling

HOME = Path(__file__).parent
PARTY = "party"
DECOY = "decoy"  # The intent of talk that is heard only in order to be ignored.
AGAINST = "against"  # The slot that parts two teams.
NOT_SENTENCES = ("language", "words", "page", "demo", "voice")


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in HOME.glob("*/language.yaml"))


@dataclass
class Merged:
    """The templates that are in force during one game."""

    rules: dict[str, list[str]] = field(default_factory=dict)
    lists: dict[str, dict[Value, list[str]]] = field(default_factory=dict)
    intents: dict[str, list[str]] = field(default_factory=dict)


class Language:
    def __init__(self, code: str, folder: Path | None = None, *, respell: Mapping[str, str] = {}) -> None:
        self.code = code
        self.folder = folder or HOME / code
        conventions = read_file(self.folder / "language.yaml", Conventions)
        self.files = {
            path.stem: read_file(path, Sentences)
            for path in sorted(self.folder.iterdir())
            if path.stem not in NOT_SENTENCES and (path.suffix == ".yaml" or any(path.glob("*.yaml")))
        }
        self.spelling = Spelling(code, conventions.signs, conventions.numbers, conventions.zero_digit)
        self.phrasebook = Phrasebook(self._wordings(), conventions, self.spelling)
        self.decimal_mark = conventions.decimal_mark
        self.wake = conventions.wake
        self.fillers = conventions.fillers
        self.openers = conventions.openers
        self.closers = conventions.closers
        self.hedges = _folded(" ".join(conventions.hedges))
        self.nicknames = conventions.nicknames
        self.introductions = [self.spelling.fold(phrase) for phrase in conventions.introductions]
        self.titles = _folded(" ".join(conventions.titles))
        self.whole_names = _folded(" ".join(conventions.word_like_names))
        self.word_like_names = self.whole_names | self.titles
        self.clitics = _folded(" ".join(conventions.clitics))
        voice = read_optional(self.folder / "voice.yaml", VoiceWords)
        words = read_optional(self.folder / "words.yaml", Words)
        self.for_voice = Respeller(voice.respell, voice.names, voice.letters, words.first_names.split(), respell)
        self.frequent_words = _folded(words.frequent)

    @cached_property
    def number_words(self) -> set[str]:
        values = (*range(20), *range(20, 100, 10))
        variants = [way for value in values[-3:] for way in self.spelling.ways_to_say(value)]
        scales = [word for scale in SCALES for word in self.spelling.ways_to_multiply(scale) if " " not in word]
        return _folded(" ".join([*map(self.spelling.number, values), *variants, *scales]))

    @cached_property
    def counting_words(self) -> set[str]:
        """The number words but « un », which is more often an article."""
        return self.number_words - _folded(self.spelling.number(1))

    @cached_property
    def listed_titles(self) -> set[str]:
        """The names of games that the sentences have by themselves."""
        return {title for file in self.files.values() for title in file.lists.get("title", ())}

    def teams(self, slots: Slots) -> Slots:
        """The same slots, in which the names on each side of an `against` are one name: « Papi et Mamie »."""
        if not any(slot == AGAINST for slot, _ in slots):
            return slots
        sides: list[list[Value]] = [[]]
        for slot, value in slots:
            if slot == AGAINST:
                sides.append([])
            elif slot == "name":
                sides[-1].append(value)
        names = (("name", self.phrasebook.format_field(side, "")) for side in sides if side)
        return (*(slot for slot in slots if slot[0] not in ("name", AGAINST)), *names)

    @cached_property
    def player_slots(self) -> set[str]:
        """The slots that a seated player's name can fill."""
        return {"player", *re.findall(r"\{\s*player:(\w+)", msgspec.json.encode(self.files).decode())}

    def files_for(self, game: str | None) -> list[str]:
        """The files whose intents are heard during a game, the game's own first."""
        own = [game, *self.files[game].include] if game in self.files and game is not None else []
        return [*own, PARTY]

    def sentences(self, game: str | None) -> Merged:
        merged = Merged()
        in_force = self.files_for(game)
        # Every file lends its rules and topics, since a question on any game may come at any time.
        for name in [*in_force, *(name for name in self.files if name not in in_force)]:
            file = self.files[name]
            for rule, templates in file.rules.items():
                merged.rules.setdefault(rule, as_list(templates))
            for list_name, values in file.lists.items():
                merged.lists.setdefault(list_name, {value: as_list(said) for value, said in values.items()})
            merged.lists.setdefault("game", {})[name] = as_list(file.called)
            for key, topic in file.topics.items():
                merged.lists.setdefault("topic", {})[f"{name}.about.{key}"] = as_list(topic.about)
                merged.lists.setdefault("question", {})[f"{name}.about.{key}"] = as_list(topic.ask)
            for intent, sentences in file.intents.items():
                if name in in_force or sentences.anywhere:
                    merged.intents.setdefault(intent, []).extend(sentences.say)
            merged.intents.setdefault(DECOY, []).extend(file.decoys if name in in_force else [])
        return merged

    def _wordings(self) -> dict[str, Wording]:
        wordings: dict[str, Wording] = {}
        for name, file in self.files.items():
            wordings |= {f"{name}.{key}": wording for key, wording in file.lines.items()}
            wordings |= {f"{name}.about.{key}": topic.answer for key, topic in file.topics.items()}
            if file.title:
                wordings[f"{name}.title"] = file.title
        return wordings


def _folded(text: str) -> set[str]:
    return {token.word for token in split(text)} - {"-"}
