"""One grammar's templates, compiled and sorted by the part that they play in a sentence."""

import re
from collections import Counter
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from grammars.language import DECOY, Language
from grammars.parsing.lattice import UNSURE
from grammars.parsing.settings import parsing_settings
from grammars.parsing.vocabulary import Vocabulary
from grammars.templates.compiler import Compiler, TemplateError
from grammars.templates.tree import Choice, Node, Tagged, Word, walk

WAKE = "wake"  # The intent of the host's name alone, and the slot that the name fills.
AMID_ANYTHING = " + ..."
MAYBE_COST = 0.05  # So that a sure template wins over an unsure one that takes the same words.

# The latest of each game that is still in use, so that seating one more player compiles only what names players.
_COMPILERS: WeakValueDictionary[tuple[Language, str | None], Compiler] = WeakValueDictionary()


class Kind(StrEnum):
    """What an intent may have around it."""

    MOVE = "move"  # Beside an unknown clause, it is asked about.
    ORDER = "order"  # It may come with any reason. Said to a player, it is talk.
    QUESTION = "question"  # It changes nothing, so any clause may stand beside it.
    SETUP = "setup"  # Further steps may follow it.
    ANSWER = "answer"  # It is so like talk that only asides may stand beside it.


class Cue(NamedTuple):
    pieces: list[Node]  # All must be said, in any order.
    amid_anything: bool  # The other words need not keep to the intent's subject.


class Syntax:
    def __init__(
        self, language: Language, game: str | None, players: tuple[str, ...], titles: tuple[str, ...] = ()
    ) -> None:
        """`titles` are the names of stored games, such as « belote »."""
        self.language = language
        self.game = game
        self.players = players
        sentences, settings = language.sentences(game), parsing_settings(language, game)
        bare = {player: _without_article(player, settings.articles.split()) for player in players}
        names = {player: [player] + [bare[player]] * (bare[player] not in players) for player in players}
        for player, members in _members(players, language.spelling.signs["&"]).items():
            names[player] += members
        pronouns = {player: settings.pronouns.get(player.capitalize(), []) for player in players}
        ways = {title: [title, _without_article(title, settings.articles.split())] for title in titles}
        phrases = {"player": names, "pronoun": pronouns, "title": ways}
        like = _COMPILERS.get((language, game))
        self.compiler = compiler = Compiler(language.spelling, sentences.rules, sentences.lists, phrases, like)

        self.intents = {intent: compiler.any_of(templates) for intent, templates in sentences.intents.items()}
        self.wake = Tagged(compiler.any_of(language.wake), ((WAKE, 1),))
        self.intents.setdefault(WAKE, Choice([])).options.append(self.wake)
        self.kinds = dict.fromkeys(self.intents, Kind.MOVE) | {WAKE: Kind.ANSWER}
        self.cues: dict[str, list[Cue]] = {}
        self.whole: set[str] = set()  # The intents that must account for every number and name.
        self._add_details()

        small_words = [compiler.phrase(phrase) for phrase in dict.fromkeys([*language.openers, *language.closers])]
        self.asides = Choice([*small_words, *compiler.any_of(settings.asides).options])
        self.vetoes = compiler.any_of(settings.vetoes)
        self.essentials = Choice([*compiler.any_of(settings.essentials).options, compiler.template("{player}")])
        self.retractions = compiler.any_of(settings.retractions)
        self.clause_starts = compiler.any_of(settings.clause_starts)
        self.step_starts = compiler.any_of(settings.step_starts)
        self.player = compiler.template("{player}")

        cues = [part for cues in self.cues.values() for cue in cues for part in cue.pieces]
        around = (self.asides, self.vetoes, self.retractions, self.clause_starts, self.step_starts, self.essentials)
        # Every word that can be read or passed over.
        self.words = [node for node in walk(*self.intents.values(), *around, *cues) if isinstance(node, Word)]
        self.vocabulary = Vocabulary(language, settings, (word.key for word in self.words), bare.values())
        self.topic_of = cache(self._topic_of)
        _COMPILERS[language, game] = compiler

    def _add_details(self) -> None:
        """Each intent's kind, unsure templates and cues."""
        in_force = self.language.files_for(self.game)
        for name, file in self.language.files.items():
            for intent, details in file.intents.items():
                if name not in in_force and not details.anywhere:
                    continue
                if details.kind and details.kind not in set(Kind):
                    raise TemplateError(f"the kind of {intent} must be one of {', '.join(Kind)}, not {details.kind!r}")
                self.kinds[intent] = Kind(details.kind or self.kinds[intent])
                self.whole |= {intent} if details.whole else set()
                unsure = map(self.compiler.template, details.maybe)
                self.intents[intent].options += [Tagged(node, (UNSURE,), MAYBE_COST) for node in unsure]
                for cue in details.cues:
                    pieces = self.compiler.any_of(cue.removesuffix(AMID_ANYTHING).split(" + ")).options
                    self.cues.setdefault(intent, []).append(Cue(pieces, cue.endswith(AMID_ANYTHING)))
        self.kinds[DECOY] = Kind.ANSWER

    def _topic_of(self, intent: str) -> set[str]:
        """The stems of an intent's own words and of the neutral ones. No name, number or negation is among them."""
        roots = [self.intents[intent], *(part for cue in self.cues.get(intent, []) for part in cue.pieces)]
        words = (word for node in walk(*roots) if isinstance(node, Word) for word in node.key)
        stems = self.vocabulary.stems(set(words) - self.vocabulary.name_words - self.language.number_words)
        return (stems | self.vocabulary.neutral) - self.vocabulary.negations


def _members(players: tuple[str, ...], conjunction: str) -> dict[str, list[str]]:
    """A team called « Papi et Mamie » is also named by either, unless someone else has that name."""
    parts = {player: re.split(f", | {conjunction} | & ", player) for player in players}
    counts = Counter(name.casefold() for names in parts.values() for name in names)
    return {team: [it for it in names if counts[it.casefold()] == 1] for team, names in parts.items() if names[1:]}


def _without_article(name: str, articles: list[str]) -> str:
    """A team called « Les filles » is also named in « aux filles »."""
    first, *others = re.split(r"[ '’]", name, maxsplit=1)
    return others[0] if others and any(map(str.isalpha, others[0])) and first.casefold() in articles else name
