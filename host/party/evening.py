"""What the host remembers: the scores, who is ahead, the evening's winners and the records."""

from grammars.replies import line
from host.machine import Move, RefusalError
from host.party.state import State


def asks_for_a_rank(party: State, move: Move) -> bool:
    return party.sitting is not None and party.forming is None and move.reading.has("rank")


def tell_scores(party: State, move: Move) -> None:
    game, named = party.game, move.reading.texts("player")
    if not game.seats:
        raise RefusalError("party.no_game")
    game.tell_scores(move, named or game.seats)
    if game.over and game.champions() and not named:
        move.explain("party.won_by", players=game.champions())


def tell_rank(party: State, move: Move) -> None:
    """« Qui gagne ? », « qui est dernier ? »"""
    game, is_first = party.game, move.reading.text("rank") == "first"
    places = {standing.player: standing.place for standing in game.standings() if standing.place}
    if game.over and is_first:
        tell_scores(party, move)
    elif len(set(places.values())) < 2:
        move.say("party.all_level")
        tell_scores(party, move)
    else:
        place = (min if is_first else max)(places.values())
        players = [player for player in places if places[player] == place]
        move.say("party.leads" if is_first else "party.trails", players=players)
        game.tell_scores(move, game.seats)


def tell_last_winner(party: State, move: Move) -> None:
    memory = party.recall()
    if memory.last_won_game not in party.games:
        raise RefusalError("party.no_last_winner")
    move.say("party.last_winner", game=line(f"{memory.last_won_game}.title"), players=memory.last_winners)


def tell_most_wins(party: State, move: Move) -> None:
    wins = party.recall().wins
    if not wins:
        raise RefusalError("party.no_wins")
    most = max(wins.values())
    players = [player for player in wins if wins[player] == most]
    move.say("party.most_wins", players=players, wins=line("party.wins", count=most))


def tell_record(party: State, move: Move) -> None:
    memory = party.recall()
    game = move.reading.text("game") or (party.game.id if party.current else memory.last_game)
    if game is None or game not in party.games or game not in memory.records:
        raise RefusalError("party.no_record")
    record = memory.records[game]
    move.say("party.record", game=line(f"{game}.title"), score=record.score, players=record.players)


def hail_record(party: State, move: Move) -> None:
    """At the end of a game. The first game ever played beats nothing."""
    if party.game.id in party.memory.records and (record := party.new_record()):
        move.remark("party.new_record", players=record.players)
