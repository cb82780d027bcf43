"""What every game is to the party: a table of rows, a board that undo restores, and a deal that it leaves alone.

A player, in a game, is a seat: a string that stays the same when the player is renamed. The party puts the name in
its place in every line, view and button.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from pathlib import PurePath
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, cast

import msgspec
from msgspec import Struct

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.events import Say, Wait
from host.games.display import Button, Display, Grid, Lesson
from host.games.pieces import Pieces, cut, join
from host.machine import Action, Model, Move

NO_GAME: dict[str, Any] = {
    "game": None,
    "title": None,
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
    "sheet": None,
}

Status = Literal["finished", "stopped", "unfinished"]


class Board(Struct):
    """Saved, and undone."""

    seats: list[str] = []
    seating_order: list[str] = []  # With those who have left. Empty until someone does.


class Deal(Struct):
    """Saved, and undone only by a move recorded `with_deal`: the host's shuffles and its place in them."""

    seed: int = 0
    seated: bool = False  # False while names are still being given.


class Options(Struct):
    """The game's section of config.yaml. Saved with the game. A change in play is a move."""


class Standing(Struct, omit_defaults=True):
    """One player's rank. It is stored with the game's result."""

    player: str
    place: int | None  # From 1, shared in a tie. None for someone who has not played enough, or is out.
    score: int
    average: float | None = None  # Where this decides the places, and not the score.
    out: bool = False
    played: int | None = None  # What the average is taken over, such as cards.
    left: bool = False  # They left the table before the end.


def ranked(scores: Mapping[str, int], merit: Mapping[str, Any]) -> list[Standing]:
    """Best first, the lowest merit being the best. Those who have none come last, with no place."""
    places = {player: 1 + sum(other < own for other in merit.values()) for player, own in merit.items()}
    standings = [Standing(player, places.get(player), score) for player, score in scores.items()]
    return sorted(standings, key=lambda standing: standing.place or len(scores) + 1)


class Result(Struct, frozen=True, omit_defaults=True):
    """How a game stands, readable without its code."""

    status: Status
    seats: list[str]  # Those who have not left.
    scores: dict[str, int]  # The leavers' too.
    champions: list[str]  # Who counts as having won.
    standings: list[Standing]
    records: dict[str, int] = {}  # The scores that may stand as a player's best.
    fewest_wins: bool = False
    title: str | None = None

    @property
    def counts(self) -> bool:
        """A game may have its winner before its end, while the others play for places."""
        return self.status != "unfinished" or bool(self.champions)


class OptionFile(NamedTuple):
    """The file that a setting names, already read, since a game does no I/O."""

    path: PurePath
    text: str
    built_in: str = ""  # The text of the built-in file, for a game in which the user's adds to it.


B = TypeVar("B", bound=Board)
D = TypeVar("D", bound=Deal)
S = TypeVar("S", bound=Options)


class Game(Model, ABC, Generic[B, D, S]):
    """No I/O, no clock and no words. Its lines are in grammars/LANGUAGE/ID.yaml."""

    id: ClassVar[str]
    board_type: ClassVar[type[Board]] = Board
    deal_type: ClassVar[type[Deal]] = Deal
    options_type: ClassVar[type[Options]] = Options
    settings_type: ClassVar[type[Struct] | None] = None  # Its section of config.yaml, if its options hold more.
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
    def known_titles(cls, options: S) -> Iterable[str]:
        """The names that the user's settings give to its games, so that they can be heard."""
        return ()

    @classmethod
    def from_format_1(cls, parts: dict[str, Any]) -> dict[str, Any]:
        """The `board`, `options` and `deal` that 1.0 and 1.1 stored, in their present shape."""
        return parts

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

    @classmethod
    def from_pieces(cls, pieces: Pieces) -> Self:
        kinds = {"options": cls.options_type, "board": cls.board_type, "deal": cls.deal_type}
        options, board, deal = (msgspec.json.decode(join(pieces, part), type=kind) for part, kind in kinds.items())
        return cls(cast(S, options), cast(B, board), cast(D, deal), stopped=pieces["game.stopped"] == "true")

    def pieces(self) -> Pieces:
        return cut({"options": self.options, "board": self.board, "deal": self.deal, "game": {"stopped": self.stopped}})

    def restore(self, pieces: Pieces) -> None:
        """For undo and redo."""
        other = self.from_pieces(pieces)
        self.options, self.board, self.deal, self.stopped = other.options, other.board, other.deal, other.stopped
        self.forget_talk()

    def twin(self) -> Self:
        """A copy that shares nothing that can change."""
        twin = copy(self)
        for name, value in vars(self).items():
            is_saved = name in ("options", "board", "deal")  # Through JSON, these are copied many times faster.
            setattr(twin, name, _through_json(value) if is_saved else deepcopy(value))
        return twin

    def result(self) -> Result | None:
        """None while players are being seated."""
        if not self.deal.seated:
            return None
        status: Status = "stopped" if self.stopped else "finished" if self.over else "unfinished"
        merits = (self.champions(), self.standings(), self.records(), self.fewest_wins)
        return Result(status, list(self.seats), self.final_scores(), *merits, self.title())

    def public_state(self) -> dict[str, Any]:
        scores = self.final_scores() if self.over else self.scores()  # A leaver may be among the winners.
        known = {"game": self.id, "title": self.title(), "players": list(scores), "scores": scores}
        return NO_GAME | known | {"over": self.over, "winners": self.winners()} | self.view()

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

    def too_few(self) -> Line:
        """Why it cannot be played by fewer."""
        return line("party.too_few", count=self.seat_limits()[0])

    def leavers(self) -> dict[str, int]:
        """The scores of those who left after playing. They keep their line in the result."""
        return {}

    def final_scores(self) -> dict[str, int]:
        return self.scores() | self.leavers()

    def ranked(self, merit: Mapping[str, Any]) -> list[Standing]:
        """The standings of everyone, leavers included."""
        standings = ranked(self.final_scores(), merit)
        for standing in standings:
            standing.left = standing.player not in self.seats
        return standings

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

    def details(self) -> dict[str, Any]:
        """What the history shows besides the result. It may be long, so it is not worked out at each move."""
        return {"progress": self.progress(), "sheet": self.view().get("sheet")}

    def title(self) -> str | None:
        """The name of this very game, as « belote » on a score sheet, by which it can be asked for."""
        return None

    def has_dealt(self) -> bool:
        """Whether cards have been read. Undo never rewinds them, so a rematch then stands."""
        return False

    def view(self) -> dict[str, Any]:
        """Its own fields of the public state."""
        return {}

    def display(self) -> Display:
        """What the table page shows besides the scores."""
        return Display()

    def lessons(self) -> Iterable[Lesson]:
        """The page's help: the goal, the layout for this table, then each kind of card. Also asked while seating."""
        return ()

    def grid(self, rounds: slice) -> Grid | None:
        """These rounds of its sheet, if the page is to show one in place of the players' tiles."""
        return None

    def buttons(self) -> Iterable[Button]:
        """Its buttons on the page, also in a pause and once over. The page drops those that no row would take."""
        return ()

    def option_buttons(self) -> Iterable[Button]:
        """Its buttons while players are being seated."""
        return ()

    def wait(self) -> Wait | None:
        return None

    def is_said_again(self, doubted: Reading, heard: Reading) -> bool:
        """Whether this call replaces one that is in doubt, which is otherwise asked about again."""
        is_named = set(doubted.texts("player")) <= set(heard.texts("player"))
        return is_named and doubted.has("everyone") <= heard.has("everyone")

    def patience(self) -> float | None:
        """How long a speaker may pause inside an answer, if longer than usual."""
        return None

    def awaited(self) -> frozenset[str]:
        """The intents that would answer what the game has just asked."""
        return frozenset()

    def likely_lines(self) -> list[Line]:
        """What it may soon say, most urgent first, to be rendered ahead."""
        return []

    def set_up(self, move: Move) -> None:
        """It has just been chosen, by this move, whose reading may say more than which game."""

    def ask_names(self, move: Move) -> None:
        move.explain("party.ask_names")

    def give_help(self, move: Move) -> None:
        move.explain(f"{self.id}.help")

    def reprompt(self, move: Move) -> None:
        """Says in a few words what can be said now, after a sentence for the host that it could not take."""
        self.give_help(move)

    def add_player(self, name: str, move: Move) -> None:
        """Someone who comes back finds their place again."""
        order = [*self.board.seating_order, *self.seats, name]
        self.board.seats = sorted([*self.seats, name], key=order.index)

    def remove_player(self, name: str, move: Move) -> None:
        if self.deal.seated:
            self.board.seating_order = list(dict.fromkeys([*self.board.seating_order, *self.seats]))
        self.board.seats.remove(name)

    def former_players(self) -> Iterable[str]:
        """Those who have left, and whose score it keeps. Nobody else may take their names."""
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


def _through_json(value: Struct) -> Struct:
    return msgspec.json.decode(msgspec.json.encode(value), type=type(value))
