"""A state machine written as a table of rows, and run by `transitions`. The party and every game are one.

A row is a transition, and its flags and its `when` are that transition's conditions, so the library alone picks the
row: the first that fits. The row's action runs once the phase has changed, and may fire further triggers. Entering a
phase calls for that phase's prompt, which is said last, when the move has come to rest.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

from transitions import Machine, State

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.events import Say

M = TypeVar("M")

TIMEOUT = "timeout"
TABLE_SILENT = "table_silent"  # A game requests it of the party, which then pauses.
NOT_UNDERSTOOD = "not_understood"  # Fired at the game when words were heard and nothing took them.
_REENTER = "phase_reentered"

# It warns of every trigger that has no row in the present phase.
logging.getLogger("transitions").setLevel(logging.ERROR)


class Record(NamedTuple):
    """What makes a move one that undo takes back."""

    label: Line
    joins: bool = False  # It is one move with the last, if that is of its kind.
    with_deal: bool = False  # Undo restores the deal too.


@dataclass
class Outcome:
    """What comes of a move, besides its lines. It is thrown away with a move that is refused."""

    record: Record | None = None
    offer: Reading | None = None  # The last line is a question, and a yes stands for this.
    request: Reading | None = None  # What a game wants of the party next, such as a pause.


@dataclass
class Move:
    """One reading being tried."""

    reading: Reading
    began: float
    ended: float
    addressed: bool = False
    typed: bool = False
    text: str = ""  # The words that were heard.
    confirmed: bool = False  # The table has said yes to it.
    seating: bool = False  # Players are being seated, so only a game's option rows apply.
    paused: bool = False  # The game is paused, so its flow rows do not apply.
    starting: bool = False  # The start comes with the end of seating, so it is not to be asked for.
    says: list[Say] = field(default_factory=list)
    outcome: Outcome = field(default_factory=Outcome)

    @property
    def words(self) -> int:
        return len(self.text.split())

    def say(self, key: str, /, **values: Any) -> None:
        self.says.append(Say(line(key, **values)))

    def announce(self, key: str, /, *, cue: str | None = None, **values: Any) -> None:
        """Says a line from whose end the game's wait is counted."""
        self.says.append(Say(line(key, **values), cue=cue, timed=True))

    def celebrate(self, key: str, /, **values: Any) -> None:
        self.says.append(Say(line(key, **values), cue="win"))

    def explain(self, key: str, /, **values: Any) -> None:
        """Says a line that a command may cut short."""
        self.says.append(Say(line(key, **values), interruptible=True))

    def invite(self, key: str, /, **values: Any) -> None:
        """Asks for the start, unless that has just been given."""
        if not self.starting:
            self.explain(key, **values)

    def remark(self, key: str, /, **values: Any) -> None:
        """Says an aside that play can do without. « Parle moins » silences these."""
        self.says.append(Say(line(key, **values), interruptible=True, remark=True))

    def record(self, key: str, /, *, joins: bool = False, with_deal: bool = False, **values: Any) -> None:
        """Marks this as a move that undo takes back, and gives the words for it."""
        self.outcome.record = Record(line(key, **values), joins, with_deal)

    def offer(self, reading: Reading) -> None:
        """Makes the last line a question, to which a yes stands for this reading. The move itself is made."""
        self.outcome.offer = reading

    def request(self, reading: Reading) -> None:
        """Has the party take this reading next, as part of the same move."""
        self.outcome.request = reading


Action = Callable[[Any, Move], None]
Guard = Callable[[Any, Move], bool]


class RefusalError(Exception):
    """The move is not made, and the host says why. Whatever it had changed is thrown away."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.line = line(key, **values)


class QuestionError(RefusalError):
    """The move lacks a yes, a name or a number. The answer completes it, and it is fired again."""

    def __init__(
        self, wants: Literal["yes", "player", "number"], key: str, /, *, slot: str = "", **values: Any
    ) -> None:
        super().__init__(key, **values)
        self.wants = wants
        self.slot = slot or wants
        self.reading: Reading | None = None  # What the answer completes, if not the move's own reading.


@dataclass(frozen=True)
class Row(Generic[M]):
    """On `trigger`, in one of the `source` phases, `when` it holds: go to `dest` (None stays), and `then` act."""

    trigger: str
    source: Sequence[StrEnum]
    dest: StrEnum | None = None
    then: Callable[[M, Move], None] | None = None
    when: Callable[[M, Move], bool] | None = None
    needs_name: bool = False  # Only after « Troubadour, … ».
    option: bool = False  # A game's row that is heard while seating too.
    flow: bool = False  # A game's row that moves play on. In a pause it ends the pause instead.

    def conditions(self) -> list[Callable[[M, Move], bool]]:
        flags = {_is_addressed: self.needs_name, _is_in_play: not self.option, _is_running: self.flow}
        return [*(condition for condition, applies in flags.items() if applies), *([self.when] if self.when else [])]


def says(key: str) -> Action:
    """For a row that only answers."""
    return lambda _, move: move.say(key)


def _is_addressed(_: object, move: Move) -> bool:
    return move.addressed


def _is_in_play(_: object, move: Move) -> bool:
    return not move.seating


def _is_running(_: object, move: Move) -> bool:
    return not move.paused


class Model:
    """Gives a class that has a `phase` and `rows` its machine."""

    phase: Any
    rows: ClassVar[Sequence[Row[Any]]]
    prompts: ClassVar[Mapping[Any, Action]] = {}  # By phase: what the host says on entering it.
    _entered: bool | None = None  # While a trigger is being fired: whether a phase has been entered.

    def may(self, trigger: str, move: Move) -> bool:
        """Whether firing would find a row."""
        event = self._machine().events.get(trigger)
        rows = event.transitions.get(self.phase.name, ()) if event else ()
        return any(all(cast(Guard, guard.func)(self, move) for guard in row.conditions) for row in rows)

    def fire(self, trigger: str, move: Move) -> bool:
        """Takes the first row that fits, and says whether there was one."""
        if (event := self._machine().events.get(trigger)) is None:
            return False
        if self._entered is not None:
            return event.trigger(self, self, move)
        self._entered = False
        try:
            fired, entered = event.trigger(self, self, move), self._entered
        finally:
            self._entered = None
        if entered and self.phase in self.prompts:
            self.prompts[self.phase](self, move)
        return fired

    def reenter(self, move: Move) -> None:
        """Enters the present phase again, and so says its prompt."""
        self.fire(_REENTER, move)

    def _machine(self) -> Machine:
        if type(self) not in _MACHINES:
            _MACHINES[type(self)] = _build_machine(self.rows, type(self.phase))
        return _MACHINES[type(self)]


_MACHINES: dict[type[Model], Machine] = {}  # One for all the models of a class.


def _build_machine(rows: Sequence[Row[Any]], phases: type[StrEnum]) -> Machine:
    """No model is added to it, so no trigger can replace a method of the same name."""
    machine = Machine(
        model=None,
        states=[State(phase, on_enter=_note_entry) for phase in phases],
        initial=None,
        model_attribute="phase",
        auto_transitions=False,
        ignore_invalid_triggers=True,
    )
    for row in rows:
        machine.add_transition(row.trigger, list(row.source), row.dest, [*row.conditions()], after=row.then)
    machine.add_transition(_REENTER, "*", "=")
    return machine


def _note_entry(model: Model, move: Move) -> None:
    model._entered = True
