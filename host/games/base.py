"""What every game is to the party: a table of rows, a board that undo restores, and a deal that it leaves alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

import msgspec
from msgspec import Struct

from grammars.replies import Line
from host.events import Say, Wait
from host.games.display import Button, Display
from host.machine import Action, Model, Move


class Board(Struct):
    """Saved, and undone."""

    seats: list[str] = []


class Deal(Struct):
    """Saved, never undone: the host's shuffles and its place in them."""

    seed: int = 0
    seated: bool = False  # False while names are still being given.


class Options(Struct):
    """The game's section of config.yaml. Saved with the game, never undone."""


class Standing(Struct, omit_defaults=True):
    """One player's rank. It is stored with the game's result."""

    player: str
    place: int | None  # From 1, shared in a tie. None for someone who has not played, or is out.
    score: int
    average: float | None = None  # Where this decides the places, and not the score.
    out: bool = False


def ranked(scores: Mapping[str, int], merit: Mapping[str, Any]) -> list[Standing]:
    """Best first, the lowest merit being the best. Those who have none come last, with no place."""
    places = {player: 1 + sum(other < own for other in merit.values()) for player, own in merit.items()}
    standings = [Standing(player, places.get(player), score) for player, score in scores.items()]
    return sorted(standings, key=lambda standing: standing.place or len(scores) + 1)


class OptionFile(NamedTuple):
    """The file that a setting names, already read, since a game does no I/O."""

    path: PurePath
    text: str


B = TypeVar("B", bound=Board)
D = TypeVar("D", bound=Deal)
S = TypeVar("S", bound=Options)


class Game(Model, ABC, Generic[B, D, S]):
    """No I/O, no clock and no words. Its lines are in grammars/LANGUAGE/ID.yaml."""

    id: ClassVar[str]
    board_type: ClassVar[type[Board]] = Board
    deal_type: ClassVar[type[Deal]] = Deal
    options_type: ClassVar[type[Options]] = Options
    fewest_wins: ClassVar[bool] = False  # Its scores are penalties.
    menu_place: ClassVar[int] = 10  # Lower comes first among the games.
    option_files: ClassVar[Mapping[str, PurePath]] = {}  # The options that name a file, and the built-in ones.
    corrections: ClassVar[frozenset[str]] = frozenset({"set_score", "remove"})  # Intents taken even after a stop.
    own_moves: ClassVar[frozenset[str]] = frozenset()  # Intents that, with no name, are the speaker's own move.
    calls: ClassVar[frozenset[str]] = frozenset()  # Intents that people shout at once, none replacing another.
    anywhere: ClassVar[Mapping[str, Action]] = {}  # Intents that it answers in any game, or none.
    openers: ClassVar[Mapping[str, Action]] = {}  # Likewise, but they lead to this game, and so may end another.

    @classmethod
    def load_options(cls, values: Mapping[str, Any]) -> S:
        """From its section of the settings, in which each of `option_files` is an OptionFile."""
        return cast(S, msgspec.convert(values, cls.options_type))

    @classmethod
    def untimed(cls, options: S) -> S:
        """The options for a host that can only answer, as behind a smart speaker."""
        return options

    @classmethod
    def fixed_lines(cls) -> list[Line]:
        """Lines with values that are the same at every table, to be rendered once."""
        return []

    def __init__(self, options: S, board: B, deal: D, stopped: bool = False) -> None:
        self.options = options
        self.board = board
        self.deal = deal
        self.stopped = stopped
        self.forget_talk()

    @property
    def phase(self) -> Any:
        """Kept on the board, so undo rewinds it. A game may keep it in its deal instead."""
        return cast(Any, self.board).phase

    @phase.setter
    def phase(self, phase: Any) -> None:
        cast(Any, self.board).phase = phase

    @property
    def seats(self) -> list[str]:
        return self.board.seats

    @property
    def over(self) -> bool:
        return self.stopped or self.phase == "over"

    @abstractmethod
    def seat_limits(self) -> tuple[int, int]:
        """The fewest and the most players."""

    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @abstractmethod
    def winners(self) -> list[str]: ...

    @abstractmethod
    def introduce(self, move: Move) -> None:
        """Says how to get ready, once the players are seated. If the game has a start, `move.invite` asks for it."""

    @abstractmethod
    def tell_scores(self, move: Move, players: list[str]) -> None:
        """Says the scores of these players."""

    @abstractmethod
    def tell_result(self, move: Move) -> None:
        """Says who won, when the table stops the game."""

    def champions(self) -> list[str]:
        """Who counts as having won, in the history."""
        return self.winners()

    def standings(self) -> list[Standing]:
        scores, champions, sign = self.scores(), self.champions(), 1 if self.fewest_wins else -1
        return ranked(scores, {player: (player not in champions, sign * score) for player, score in scores.items()})

    def records(self) -> dict[str, int]:
        """The scores that may stand as a player's best. Few penalties in a game cut short are no feat."""
        if self.fewest_wins:
            return self.scores() if self.over and not self.stopped else {}
        return {player: score for player, score in self.scores().items() if score and (self.over or self.winners())}

    def progress(self) -> list[dict[str, int]]:
        """The running scores after each round, for the history's chart."""
        return [self.scores()]

    def view(self) -> dict[str, Any]:
        """Its own fields of the public state."""
        return {}

    def display(self) -> Display:
        """What the table page shows besides the scores."""
        return Display()

    def buttons(self) -> Iterable[Button]:
        """Its buttons on the page, also in a pause and once over. The page drops those that no row would take."""
        return ()

    def option_buttons(self) -> Iterable[Button]:
        """Its buttons while players are being seated."""
        return ()

    def wait(self) -> Wait | None:
        return None

    def patience(self) -> float | None:
        """How long a speaker may pause inside an answer, if longer than usual."""
        return None

    def awaited(self) -> frozenset[str]:
        """The intents that would answer what the game has just asked."""
        return frozenset()

    def likely_lines(self) -> list[Line]:
        """What it may soon say, most urgent first, to be rendered ahead."""
        return []

    def ask_names(self, move: Move) -> None:
        move.explain("party.ask_names")

    def give_help(self, move: Move) -> None:
        move.explain(f"{self.id}.help")

    def reprompt(self, move: Move) -> None:
        """Says in a few words what can be said now, after a sentence for the host that it could not take."""
        self.give_help(move)

    def add_player(self, name: str, move: Move) -> None:
        self.board.seats.append(name)

    def remove_player(self, name: str, move: Move) -> None:
        self.board.seats.remove(name)

    def former_players(self) -> Iterable[str]:
        """Those who have left, and whose score it keeps. One who comes back is given the same spelling."""
        return ()

    def seats_changed(self, move: Move) -> None:
        """Says what a player's coming or going changes for the others."""

    def resume(self, move: Move) -> None:
        """Says where play stands, after a pause. It must announce a line if the game is waiting."""
        self.reenter(move)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        """Says where play stands, after undo or redo has replaced the board."""

    def forget_talk(self) -> None:
        """Drops what it remembers of recent calls. That is never saved, and undo clears it."""

    def heard_sound(self) -> None:
        """Someone at the table made a sound."""

    def spoken(self, say: Say, at: float) -> None:
        """One of the host's lines has ended."""


AnyGame = Game[Any, Any, Any]
