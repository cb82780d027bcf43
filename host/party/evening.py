"""What the host remembers: the scores, who is ahead, past winners and the records."""

from collections import Counter
from collections.abc import Iterator

from grammars.replies import Line, line
from host.games.base import Result
from host.machine import Move, RefusalError
from host.party.state import State
from host.saved import Sitting, name_key

RANKS = {"first": slice(1), "second": slice(1, 2), "third": slice(2, 3), "last": slice(-1, None)}
EVENING = 12 * 3600.0  # Seconds.


def title(sitting: Sitting) -> str | Line:
    return sitting.title or line(f"{sitting.game}.title")


def is_named(sitting: Sitting, move: Move) -> bool:
    """Whether it is of the kind that the sentence names, if that names any."""
    own, said = sitting.title or "", move.reading.text("title")
    return move.reading.text("game") in (None, sitting.game) and (not said or name_key(said) == name_key(own))


def asks_for_a_rank(party: State, move: Move) -> bool:
    return party.table is not None and not party.is_seating and move.reading.has("rank")


def has_a_last_game(party: State, move: Move) -> bool:
    return (latest := party.saved.latest) is not None and latest.can_open and latest.fate == "kept"


def tell_last_scores(party: State, move: Move) -> None:
    party.show(party.saved.latest)
    party.fire("score", move)


def tell_scores(party: State, move: Move) -> None:
    game, named = party.game, party.seats(move.reading.texts("player"))
    if not game.seats:
        raise RefusalError("party.no_game")
    game.tell_scores(move, named or game.seats)
    if game.over and game.champions() and not named:
        move.explain("party.won_by", players=game.champions())


def tell_rank(party: State, move: Move) -> None:
    """« Qui gagne ? », « qui est deuxième ? », « qui est dernier ? »"""
    game, rank = party.game, move.reading.texts("rank")[0]
    places = {standing.player: standing.place for standing in game.standings() if standing.place}
    taken = sorted(set(places.values()))
    if len(taken) < 2 and not (game.over and rank == "first"):
        move.say("party.all_level")
    elif not (game.over and rank == "first"):
        players = [player for player in places if [places[player]] == taken[RANKS[rank]]]
        move.say(f"party.is_{rank}" if players else "party.nobody_there", players=players)
    tell_scores(party, move)


def tell_last_winner(party: State, move: Move) -> None:
    won = next(((it, names) for it, names in _won(party, move) if it.game in party.menu), None)
    if won is None:
        raise RefusalError("party.no_last_winner")
    move.say("party.last_winner", game=title(won[0]), players=won[1])


def tell_most_wins(party: State, move: Move) -> None:
    since = party.date.seconds - EVENING if move.reading.has("tonight") else -float("inf")
    names = [name for sitting, winners in _won(party, move) if sitting.played >= since for name in winners]
    if not names:
        raise RefusalError("party.no_wins")
    wins, spellings = Counter(map(name_key, names)), {name_key(name): name for name in reversed(names)}
    players = [spellings[key] for key in spellings if wins[key] == max(wins.values())]
    move.say("party.most_wins", players=players, wins=line("party.wins", count=max(wins.values())))


def _won(party: State, move: Move) -> Iterator[tuple[Sitting, list[str]]]:
    """The games that have a winner, the latest first."""
    games = ((it, result.champions) for it, result in party.saved.results() if result.champions and is_named(it, move))
    return ((it, [party.saved.people[it.players[seat]] for seat in seats]) for it, seats in games)


def tell_record(party: State, move: Move) -> None:
    latest = party.sitting if party.table else party.saved.latest
    game = move.reading.text("game") or (latest and latest.game)
    held = [(it, result) for it, result in party.saved.results() if it.game == game and result.records]
    if not held or game not in party.menu:
        raise RefusalError("party.no_record")
    sitting, result = min(reversed(held), key=lambda pair: _best(pair[1]))  # Whoever made it first keeps it.
    players = [party.saved.names(sitting)[seat] for seat in _holders(result)]
    move.say("party.record", game=line(f"{game}.title"), score=result.records[_holders(result)[0]], players=players)


def hail_record(party: State, move: Move) -> None:
    """At the end of a game. The first game ever played beats nothing."""
    own, sitting = party.game.result(), party.sitting
    others = (result for it, result in party.saved.results() if it.game == sitting.game and it is not sitting)
    if own and own.records and _best(own) < min((_best(it) for it in others if it.records), default=_best(own)):
        move.remark("party.new_record", players=_holders(own))


def _best(result: Result) -> int:
    """The lowest is the best."""
    return min(result.records.values()) if result.fewest_wins else -max(result.records.values())


def _holders(result: Result) -> list[str]:
    best = _best(result) if result.fewest_wins else -_best(result)
    return [seat for seat, score in result.records.items() if score == best]
