"""What the party knows."""

from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import inf
from random import Random
from typing import Any, Protocol

from grammars.language import Language
from grammars.parsing.grammar import Grammar, grammar_for
from grammars.parsing.reading import Reading
from grammars.replies import Line
from host.events import Say
from host.games import all_games, offered_games
from host.games.base import AnyGame, Options
from host.machine import Model, Move
from host.party.compere import Compere
from host.party.sitting import Sitting

NO_GAME: dict[str, Any] = {
    "game": None,
    "players": [],
    "scores": {},
    "paused": False,
    "over": False,
    "winners": [],
    "round": None,
    "judge": None,
    "card": None,
    "cards_read": 0,
    "turn": None,
    "guess": None,
}


class Phase(StrEnum):
    IDLE = "idle"
    CHOOSING = "choosing"
    SEATING = "seating"
    PLAYING = "playing"
    PAUSED = "paused"
    ASLEEP = "asleep"


class NameCheck(Protocol):
    def can_hear(self, name: str) -> bool: ...

    def clash(self, name: str, other: str) -> bool:
        """Whether they sound too alike to be told apart across a table."""


@dataclass(frozen=True)
class Record:
    """The best score in one game, and who first made it."""

    score: int
    players: list[str]


@dataclass
class Memory:
    """What outlasts a game."""

    volume: int
    last_game: str | None = None
    last_table: list[str] = field(default_factory=list)
    last_won_game: str | None = None
    last_winners: list[str] = field(default_factory=list)
    wins: dict[str, int] = field(default_factory=dict)  # This evening's, by player.
    records: dict[str, Record] = field(default_factory=dict)  # Of all time, by game.

    def rename(self, old: str, new: str) -> None:
        def follow(players: list[str]) -> list[str]:
            return [new if player == old and new not in players else player for player in players]

        self.last_table, self.last_winners = follow(self.last_table), follow(self.last_winners)
        if old in self.wins and old != new:
            self.wins[new] = self.wins.get(new, 0) + self.wins.pop(old)
        self.records = {game: Record(record.score, follow(record.players)) for game, record in self.records.items()}


@dataclass(frozen=True)
class Restart:
    """A rematch that cut a game short, with what undo needs to go back to that game."""

    stopped: Sitting
    memory: Memory  # Before the stopped game was counted in it.
    rematch: Sitting
    start: bytes  # The rematch's position, before anything was played.


@dataclass
class Question:
    """A move that waits for a yes, a name or a number."""

    move: Move
    wants: str
    slot: str
    say: Say
    asked_at: float = inf  # Until the host has finished asking.
    lapse: float = 10.0
    is_doubt: bool = False  # It asks whether the host heard right, and holds the cards only briefly.
    is_offer: bool = False  # The host proposed the move itself.
    waiting: list[Move] = field(default_factory=list)  # Doubted calls, to be asked about after this.
    on_no: str | None = None  # The party's trigger for a refusal, if it does more than drop the move.


class State(Model):
    phase: Phase
    hears = True  # It has a microphone, so silence means that nobody is there.
    answers_only = False  # It can never speak first, as behind a smart speaker.

    def __init__(
        self, language: Language, options: Mapping[str, Options], memory: Memory, names: NameCheck, seed: int | None
    ) -> None:
        self.phase = Phase.IDLE
        self.language = language
        self.memory = memory
        self.sitting: Sitting | None = None  # The latest game that had all its players.
        self.forming: Sitting | None = None  # The game whose players are being seated.
        self.shelved: Sitting | None = None  # The last game, if it was over before the host started.
        self.restart: Restart | None = None
        self.kept_names: list[str] = []  # For the next game: given before it was chosen, or the last game's players.
        self.has_played = False  # `sitting` has been played since the host started.
        self.carried_over = False  # The seats were filled from `kept_names`, and a new list of names replaces them.
        self.newcomers: tuple[list[str], float] = ([], -inf)  # Who was seated last, and when.
        self.choices: list[Reading] = []  # What the host has just offered, in order, for « le deuxième ».
        self.renamed: list[tuple[str, str]] = []
        self.owes_prompt = False  # A sentence has several steps, and none has yet asked who plays.
        self.unheard_names = 0
        self.question: Question | None = None
        self.unmade: Move | None = None  # The game's move that was just refused or questioned.
        self.last_said: list[Say] = []
        self.dozing = False  # Seating has been left unfinished for minutes.
        self.attentive = False  # The host's name came alone: the next sentence is for it.
        self.clock: float | None = None  # When the game's last timed line ended.
        self.quiet_since = 0.0
        self.moved_at = -inf  # When the last move, or stop, was made.
        self.erasing = False
        self.new_volume: int | None = None
        self.undo_answer: tuple[Line | None, float] = (None, -inf)  # The last undo's reply, and when it ended.
        self.names = names
        self.compere = Compere(language.phrasebook, seed)
        self._options = options
        self._random = Random(seed)

    @property
    def current(self) -> Sitting | None:
        return self.forming or self.sitting

    @property
    def game(self) -> AnyGame:
        assert self.current is not None
        return self.current.game

    @property
    def unfinished(self) -> bool:
        return self.sitting is not None and not self.sitting.game.over

    @property
    def grammar(self) -> Grammar:
        if self.current is None:
            return grammar_for(self.language, None, ())
        return grammar_for(self.language, self.game.id, tuple(self.game.seats))

    @property
    def games(self) -> list[str]:
        return offered_games(self.language)

    def words_for(self, label: Line) -> Line:
        """A stored move may outlive the wording that it names."""
        return label if label.key in self.language.phrasebook.wordings else Line("party.move_unknown")

    def ask(self, move: Move, reading: Reading, on_no: str | None = None, lapse: float = Question.lapse) -> None:
        """Makes the line just said a question, to which a yes stands for `reading`."""
        asked = Move(reading, move.began, move.ended, typed=move.typed)
        self.question = Question(asked, "yes", "", move.says[-1], lapse=lapse, is_offer=True, on_no=on_no)

    def new_sitting(self, game_id: str, options: Options | None = None) -> Sitting:
        kind = all_games()[game_id]
        deal = kind.deal_type(seed=self._random.getrandbits(32))
        return Sitting(kind(deepcopy(options or self._options[game_id]), kind.board_type(), deal), self.language.code)

    def recall(self) -> Memory:
        """The memory, with the latest game taken into account."""
        if self.sitting is None:
            return self.memory
        game = self.sitting.game
        memory = replace(self.memory, last_game=game.id, last_table=list(game.seats))
        if record := self.new_record():
            memory.records = memory.records | {game.id: record}
        if game.over and game.champions():
            memory.last_won_game, memory.last_winners = game.id, game.champions()
            memory.wins = dict(Counter(memory.wins) + Counter(game.champions()))
        return memory

    def new_record(self) -> Record | None:
        """The latest game's best score, if no earlier game had one as good."""
        assert self.sitting is not None
        game = self.sitting.game
        scores, standing, best = game.records(), self.memory.records.get(game.id), min if game.fewest_wins else max
        if not scores or (standing and best(standing.score, *scores.values()) == standing.score):
            return None
        score = best(scores.values())
        return Record(score, [player for player in scores if scores[player] == score])

    def view(self) -> dict[str, Any]:
        """The public state. It holds no answer to « Je devine » before the guess."""
        if self.current is None:
            return deepcopy(NO_GAME)
        game = self.game
        shared = {"game": game.id, "players": list(game.seats), "scores": game.scores(), "winners": game.winners()}
        paused = not game.over and self.forming is None and self.phase != Phase.PLAYING
        return NO_GAME | shared | {"paused": paused, "over": game.over} | game.view()
