"""The page's buttons. Each stands for a sentence, and brings its reading, so that no name is ever parsed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from grammars.reading import Reading
from grammars.tree import Slots, Value
from host.games import all_games
from host.games.card_values import HOLES, VALUES
from host.games.kartatrou.guessing import LARGEST_GUESS
from host.games.kartatrou.table import TARGETS
from host.machine import Move
from host.party import Party
from host.party.state import Phase

Screen = Literal["lobby", "seating", "playing", "over"]
FIRST_GAMES = {"trou": 0, "kartatrou": 1}
ROUND_CHOICES = range(1, 7)


@dataclass(frozen=True)
class Tap:
    group: str  # Where the page puts it.
    name: str  # Its words, in page.yaml.
    reading: Reading
    player: str | None = None
    choice: Value | None = None  # A number or a game, among several taps of one name.
    field: Literal["name", "number"] | None = None  # The slot that the user types.
    chosen: bool | None = None

    @property
    def id(self) -> str:
        return ":".join(str(part) for part in (self.name, self.choice, self.player) if part is not None)


def screen_of(party: Party) -> Screen:
    if party.forming is not None:
        return "seating"
    if party.sitting is not None and party.game.over:
        return "over"
    return "lobby" if party.sitting is None or party.phase in (Phase.IDLE, Phase.CHOOSING) else "playing"


def taps_on_offer(party: Party) -> list[Tap]:
    """Only reads the party. Whatever is not in this list, the page cannot do by a tap."""
    screen = screen_of(party)
    taps = list(_answers(party))
    if screen == "seating":
        return [*taps, *_seating(party), *_options(party)]
    if screen != "playing":
        taps += _lobby(party)
    elif party.phase == Phase.PLAYING:
        taps += [tap for tap in _moves(party) if _game_takes(party, tap)]
        taps += [_tap("tools", "pause"), _tap("more", "end")]
    else:
        taps += [_tap("main", "resume"), _tap("tools", "end")]
    if screen != "lobby" and party.sitting is not None:
        taps += [_tap("tools", "undo")] if party.sitting.done else []
        taps += [_tap("more", "redo")] if party.sitting.undone else []  # Apart, or it would slide under a finger.
    return taps


def _tap(group: str, intent: str, slots: Slots = ()) -> Tap:
    return Tap(group, intent, Reading(intent, slots))


def _on(player: str, intent: str, group: str = "player") -> Tap:
    return replace(_tap(group, intent, (("player", player),)), player=player)


def _game_takes(party: Party, tap: Tap) -> bool:
    move = Move(tap.reading, 0, 0, addressed=True, typed=True)
    return party.game.row_for(tap.reading.intent, move) is not None


def _answers(party: Party) -> Iterator[Tap]:
    wants = party.question.wants if party.question else None
    if wants == "yes":
        yield from (_tap("answer", "yes"), _tap("answer", "no"))
    elif wants == "player":
        yield from (_on(player, "players", "answer") for player in party.game.seats)
    elif wants == "number":
        yield replace(_tap("answer", "number"), field="number")


def _lobby(party: Party) -> Iterator[Tap]:
    if party.unfinished:
        yield _tap("main", "resume")
    elif party.recall().last_table:
        yield _tap("main", "rematch")
    for game in sorted(all_games(), key=lambda game: FIRST_GAMES.get(game, len(FIRST_GAMES))):
        yield replace(_tap("games", "choose", (("game", game),)), choice=game)


def _seating(party: Party) -> Iterator[Tap]:
    seats, (fewest, most) = party.game.seats, party.game.seat_limits()
    if len(seats) < most:
        yield replace(_tap("seat", "introduce"), field="name")
    if len(seats) >= fewest:
        yield _tap("main", "seated")
    elif party.recall().last_table:
        yield _tap("main", "usual")
    yield from (_on(player, "leave") for player in seats)
    yield Tap("tools", "give_up", Reading("end"))


def _options(party: Party) -> Iterator[Tap]:
    options = party.game.options
    if party.game.id == "trou":
        yield replace(_tap("pace", "timed_pace"), chosen=options.pace != "manual")
        yield replace(_tap("pace", "manual_pace"), chosen=options.pace == "manual")
        yield replace(_tap("reader", "host_reads"), chosen=options.reader == "host")
        yield replace(_tap("reader", "table_reads"), chosen=options.reader == "table")
        yield from _numbers("rounds", "rounds", "number", ROUND_CHOICES, options.rounds or len(party.game.seats))
    elif party.game.id == "kartatrou":
        yield from _numbers("target", "target", "number", TARGETS, options.target)


def _numbers(name: str, intent: str, slot: str, choices: range, current: int | None) -> Iterator[Tap]:
    for number in choices:
        yield Tap(name, name, Reading(intent, ((slot, number),)), choice=number, chosen=number == current)


def _moves(party: Party) -> Iterator[Tap]:
    """More than can be played: the game's own table of rows then says which fit its phase."""
    game = party.game
    yield from (_tap("main", intent) for intent in ("start", "next", "end_round"))
    if game.id == "trou":
        yield from _trou(party)
    elif game.id == "kartatrou":
        yield from _guessing(party) if game.phase == "guessing" else _kartatrou(party)
    else:
        yield from _race(party)


def _trou(party: Party) -> Iterator[Tap]:
    game = party.game
    playing = game.deal.rounds[-1].players if game.deal.rounds else []
    yield from (_on(player, "penalty") for player in game.seats if player in playing)
    yield from (_on(player, "remove") for player, score in game.scores().items() if score)
    yield _tap("more", "replay")
    if game.options.pace != "manual" and game.options.reader == "host":
        yield from (_tap("more", "slower"), _tap("more", "faster"))


def _kartatrou(party: Party) -> Iterator[Tap]:
    game = party.game
    turn, reds = game.view()["turn"], game.detail()["reds"]
    for player in (player for player in game.seats if player not in game.winners()):
        yield _on(player, "pile")
        if player in reds:
            yield _on(player, "green")
        if player != turn and (turn or not game.options.turns):
            yield _on(player, "blue")
            if turn and player not in reds:
                yield from (_on(player, "red"), _on(player, "violet"))
    if turn:
        yield _tap("main", "swap")
    yield _tap("more", "mistake")


def _guessing(party: Party) -> Iterator[Tap]:
    """Every guess is always on offer: a shorter list would hint at the answer."""
    told = party.game.detail()["guess"]
    if told["holes"] is None:
        yield from _numbers("holes", "guess", "holes", HOLES, None)
    elif told["value"] is None:
        yield from _numbers("value", "guess", "value", VALUES, None)
    elif told["guess"] is None:
        sizes = range(1, LARGEST_GUESS + 1)
        yield from (Tap("guess", "minus", Reading("guess", (("subtract", size),)), choice=size) for size in sizes)
        yield from (Tap("guess", "plus", Reading("guess", (("add", size),)), choice=size) for size in sizes)
        yield Tap("guess", "no_sum", Reading("guess", (("no_sum", "none"),)))
        yield _tap("more", "hint")
    yield _tap("more", "special_card")


def _race(party: Party) -> Iterator[Tap]:
    game = party.game
    finishers = game.board.finishers if game.id == "mes-10" else []
    if game.phase == "racing" or game.id == "mes-10":
        yield from (_on(player, "finished") for player in game.seats if player not in finishers)
    if game.phase == "counting":
        yield from (replace(_on(player, "count"), field="number") for player in game.seats)
    elif game.phase == "announcing":
        yield replace(_tap("main", "total"), field="number")
    elif game.phase == "level":
        yield Tap("main", "share", Reading("no"))
    elif game.phase == "checking":
        yield from (_tap("main", "all_good"), _tap("main", "mistake"))
