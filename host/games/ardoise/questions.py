"""What the table can ask about the sheet."""

from grammars.replies import line
from host.games.ardoise import ending, setup
from host.games.ardoise.state import Sheet
from host.games.ardoise.writing import round_named
from host.machine import Move, QuestionError, RefusalError


def tell_round(game: Sheet, move: Move) -> None:
    if game.rules.rounds:
        move.say("ardoise.round_of", number=game.round_number(), rounds=game.rules.rounds)
    else:
        move.say("ardoise.round_is", number=game.round_number())


def tell_missing(game: Sheet, move: Move) -> None:
    if game.missing():
        ending.name_missing(game, move)
    elif blanks := game.blanks():
        move.say("ardoise.blanks", players=list(dict.fromkeys(player for _, player in blanks)))
    else:
        move.say("ardoise.none_missing")


def read_round(game: Sheet, move: Move) -> None:
    """A whole round, or one player's cell of it."""
    players, index = move.reading.texts("player"), round_named(game, move.reading)
    if move.reading.has("me") and not players:
        raise QuestionError("player", "ardoise.who_asks")
    if len(players) == 1 and not move.reading.has("round") and move.reading.number("round_back") in (None, 1):
        index = game.latest_round_of(players[0])
        if index is None:
            raise RefusalError("ardoise.nothing_for", players=players)
    index = len(game.rounds) - 1 if index is None else index
    if not 0 <= index < len(game.rounds):
        raise RefusalError("ardoise.no_such_round", count=len(game.rounds))
    cells = game.sheet()[index]
    if said := [line("ardoise.score", player=it, count=cells[it]) for it in players or game.seats if it in cells]:
        move.explain("ardoise.round_was", number=index + 1, scores=said)
    if blank := [player for player in players or game.seats if player not in cells]:
        move.explain("ardoise.nothing_for", players=blank)


def tell_target(game: Sheet, move: Move) -> None:
    goal, players = game.rules.goal, move.reading.texts("player")
    if goal is not None and move.reading.has("me") and not players:
        players = game.seats
    if goal is None:
        move.say("ardoise.no_target")
    if not players or goal is None:
        setup.state_rules(game, move)
        return
    for player in players:
        total = game.scores()[player]
        move.say("ardoise.to_go", player=player, count=total if game.rules.counts_down else max(0, goal - total))


def tell_turn(game: Sheet, move: Move) -> None:
    if dealer := game.dealer() if move.reading.has("deals") or not game.rules.turns else None:
        move.say("ardoise.deals", player=dealer)
    elif player := game.next_to_play():
        game.named_turn_at = move.ended
        move.say("ardoise.turn", player=player)
    else:
        move.say("ardoise.no_dealer")
