"""A state machine written as a table of rows. The party and every game are one."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from transitions import Machine

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.events import Say

M = TypeVar("M")

TIMEOUT = "timeout"

# It warns of every method that model_override keeps it from adding.
logging.getLogger("transitions").setLevel(logging.ERROR)


@dataclass
class Move:
    """One reading being tried, and all that comes of it."""

    reading: Reading
    began: float
    ended: float
    addressed: bool = False
    typed: bool = False
    confirmed: bool = False  # The table has said yes to it.
    says: list[Say] = field(default_factory=list)
    label: Line | None = None
    joins: bool = False
    wants_pause: bool = False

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

    def record(self, key: str, /, *, joins: bool = False, **values: str | int | list[str]) -> None:
        """Marks this as a move that undo takes back, and gives the words for it. It may join one of its kind."""
        self.label, self.joins = line(key, **values), joins


class RefusalError(Exception):
    """The move is not made, and the host says why. Whatever it had changed is put back."""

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

    def guards(self) -> list[Callable[[M, Move], bool]]:
        return ([_is_addressed] if self.needs_name else []) + ([self.when] if self.when else [])


def says(key: str) -> Callable[[Any, Move], None]:
    """For a row that only answers."""
    return lambda _, move: move.say(key)


def _is_addressed(_: object, move: Move) -> bool:
    return move.addressed


class Model:
    """Gives `fire` to a class that has a `phase` and rows."""

    phase: Any

    def attach(self, rows: Sequence[Row[Any]]) -> None:
        self._rows: dict[str, list[Row[Any]]] = {}
        self._handle = _Handle(self)
        machine = Machine(
            model=self._handle,
            states=type(self.phase),
            initial=self.phase,
            auto_transitions=False,
            model_override=True,
            ignore_invalid_triggers=True,
        )
        for row in rows:
            self._rows.setdefault(row.trigger, []).append(row)
            machine.add_transition(row.trigger, list(row.source), row.dest, conditions=[*row.guards()], after=row.then)

    def row_for(self, trigger: str, move: Move) -> Row[Any] | None:
        """The row that firing would take."""
        rows = (row for row in self._rows.get(trigger, ()) if self.phase in row.source)
        return next((row for row in rows if all(guard(self, move) for guard in row.guards())), None)

    def fire(self, trigger: str, move: Move) -> bool:
        """Takes the first row that fits, and says whether there was one."""
        return trigger in self._rows and self._handle.trigger(trigger, self, move)


class _Handle:
    """All that the Machine sees of a model, so that no trigger can replace a method of the same name."""

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def state(self) -> Any:
        return self._model.phase

    @state.setter
    def state(self, phase: Any) -> None:
        self._model.phase = phase

    def trigger(self, name: str, model: Model, move: Move) -> bool:
        raise NotImplementedError  # The Machine puts its own in place.
