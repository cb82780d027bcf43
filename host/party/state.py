"""What the party knows. A move changes a twin of it, which is adopted whole or thrown away."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from dataclasses import replace as replace_dataclass
from enum import StrEnum
from math import inf
from random import Random
from typing import Any, Protocol, Self

from grammars.language import Language
from grammars.parsing.grammar import Grammar, grammar_for
from grammars.parsing.reading import Reading
from grammars.replies import Line
from host.events import Date, Say
from host.games import all_games, offered_games
from host.games.base import NO_GAME, AnyGame, Options
from host.machine import Model, Move, Record
from host.party.compere import Compere
from host.saved import Saved, Sitting, Step, named, steps
from host.saved.values import T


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


@dataclass
class Talk:
    """Where the conversation stands. None of it is saved, and no field is changed in place."""

    next_seed: int
    last_said: Sequence[Say] = ()
    choices: Sequence[Reading] = ()  # What the host has just offered, in order, for « le deuxième ».
    refused: Move | None = None  # The game's move that was just refused or questioned.
    is_attentive: bool = False  # The host's name came alone: the next sentence is for it.
    players_are_here: bool = False  # The latest game has been played since the host started.
    clock: float | None = None  # When the game's last timed line ended.
    quiet_since: float = 0.0
    moved_at: float = -inf
    undo_answer: tuple[Line | None, float] = (None, -inf)  # The last undo's reply, and when it ended.
    # While seating
    newcomers: Sequence[str] = ()  # Who was seated last.
    welcomed_at: float = -inf
    unheard_names: int = 0
    carried_over: bool = False  # The seats were filled from the last table, and a new list of names replaces them.
    owes_prompt: bool = False  # A sentence has several steps, and none has yet asked who plays.
    is_left_alone: bool = False  # For minutes, so talk seats nobody.


class State(Model):
    table: AnyGame | None  # The game on the table, opened. `write` puts its changes in `saved`.
    hears = True  # It has a microphone, so silence means that nobody is there.
    answers_only = False  # It can never speak first, as behind a smart speaker.
    volume = 0  # The loop sets it at the start.
    date = Date("", 0.0)  # The loop sets it before each event.

    def __init__(
        self, language: Language, options: Mapping[str, Options], saved: Saved, ears: NameCheck, seed: int | None
    ) -> None:
        self.language, self.ears, self._options = language, ears, options
        self.menu = offered_games(language)  # Their ids.
        self.phase = Phase.IDLE
        self.saved = saved
        self.question: Question | None = None
        self.talk = Talk(Random(seed).getrandbits(32))
        self.compere = Compere(language.phrasebook, seed)
        self.show(None)

    def twin(self) -> Self:
        twin = copy(self)
        twin.table, twin.talk = self.table and self.table.twin(), copy(self.talk)
        return twin

    def adopt(self, twin: Self) -> None:
        vars(self).update(vars(twin))

    @property
    def game(self) -> AnyGame:
        assert self.table is not None
        return self.table

    @property
    def sitting(self) -> Sitting:
        return self.saved.games[self._table_id]

    @property
    def is_seating(self) -> bool:
        return self.table is not None and not self.table.deal.seated

    @property
    def unfinished(self) -> bool:
        return self.table is not None and self.table.deal.seated and not self.table.over

    @property
    def players(self) -> list[str]:
        """The names, in seating order."""
        return self.named(self.table.seats) if self.table else []

    @property
    def grammar(self) -> Grammar:
        game, title = (self.table.id, self.table.title()) if self.table else (None, None)
        own = (it for id_, options in self._options.items() for it in all_games()[id_].known_titles(options))
        titles = tuple(sorted(filter(None, {*self._titles, *own, title} - self.language.listed_titles)))
        return grammar_for(self.language, game, tuple(self.players), titles)

    def named(self, value: T) -> T:
        return named(value, self.saved.names(self.sitting)) if self.table else value

    def seats(self, names: Sequence[str]) -> list[str]:
        return [self.game.seats[self.players.index(name)] for name in names]

    def for_game(self, move: Move) -> Move:
        """The move as a game takes it, with seats for names."""
        seats, slots = dict(zip(self.players, self.game.seats, strict=True)), self.language.player_slots
        said = tuple((slot, seats.get(str(it), it) if slot in slots else it) for slot, it in move.reading.slots)
        return replace_dataclass(move, reading=replace_dataclass(move.reading, slots=said))

    def add_players(self, move: Move, names: Sequence[str]) -> None:
        """Each gets a new seat."""
        for name in names:
            seat, (saved, person) = f"<s{len(self.sitting.players) + 1}>", self.saved.with_person(name)
            self.saved = saved.with_game(self.sitting, players=self.sitting.players | {seat: person})
            self.game.add_player(seat, move)

    def show(self, sitting: Sitting | None) -> None:
        """Opens a game on the table, or clears the table. Nothing saved changes."""
        self.table, self._table_id = (sitting.open(), sitting.id) if sitting else (None, 0)
        self._titles = self.saved.titles
        self.talk.clock, self.talk.refused, self.talk.last_said = None, None, ()

    def begin(self, game_id: str, options: Options | None = None) -> None:
        """Puts a new game on the table, with nobody seated."""
        kind, seed = all_games()[game_id], self.talk.next_seed
        game = kind(deepcopy(options or self._options[game_id]), kind.board_type(), kind.deal_type(seed=seed))
        self.show(None)
        self.table, self._table_id = game, self.saved.next_id
        self.saved = self.saved.on_table(Sitting(self._table_id, game_id, self.language.code, *self.date, order=0))
        self.talk.next_seed, self.talk.carried_over, self.talk.newcomers = Random(seed).getrandbits(32), False, ()

    def push(self, step: Step) -> None:
        """Records a move that leaves the game itself alone."""
        saved = self.saved.on_table(self.sitting) if self.table else self.saved
        assert saved.latest is not None
        self.saved = saved.with_game(steps.pushed(saved.latest, step))

    def write(self, record: Record | None = None) -> None:
        if self.table is None:
            return
        pieces, result = self.table.pieces(), self.table.result()
        if record or (pieces, result) != (self.sitting.pieces, self.sitting.result):
            self.saved = self.saved.on_table(self.sitting)
            changed = steps.changed(self.sitting, pieces, record)
            self.saved = self.saved.with_game(changed, result=result, played=self.date.seconds)

    def ask(self, move: Move, reading: Reading, on_no: str | None = None, lapse: float = Question.lapse) -> None:
        """Makes the line just said a question, to which a yes stands for `reading`."""
        asked = Move(reading, move.began, move.ended, typed=move.typed)
        self.question = Question(asked, "yes", "", move.says[-1], lapse=lapse, is_offer=True, on_no=on_no)

    def view(self) -> dict[str, Any]:
        """The public state. It holds no answer to « Je devine » before the guess."""
        if self.table is None:
            return deepcopy(NO_GAME)
        return self.named(self.table.public_state()) | {"paused": self.unfinished and self.phase != Phase.PLAYING}
