"""People who come and go in mid-game, also by undo, and what keeps the table legal."""

from host.games.trou.ranking import cards_so_far
from host.games.trou.rounds import rounds_remain
from host.games.trou.state import IN_ROUND, MIN_FINGERS, Absence, Penalty, Phase, TrouState
from host.machine import Move

SEATS_CHANGED = "seats_changed"


def follow_change(game: TrouState, move: Move) -> None:
    game.seats_last_seen = list(game.seats)
    if game.deal.seated and not game.stopped:
        _note_absences(game)
        _drop_judge_if_too_few(game, move)
        game.fire(SEATS_CHANGED, move)


def _note_absences(game: TrouState) -> None:
    """Opens an absence for each of the round's players who is not seated, and closes it for each who is back."""
    if game.phase not in IN_ROUND:
        return
    number = len(game.deal.rounds)
    reached = cards_so_far(game, number)
    away = {
        absence.player: absence for absence in game.board.absences if (absence.round, absence.until) == (number, None)
    }
    for player in game.round.players:
        # The card being judged is a leaver's only if it cost them a penalty, and is theirs again on their return.
        unjudged = bool(game.round.cards) and Penalty(player, number, reached - 1) not in game.board.penalties
        if player in game.seats and player in away:
            away[player].until = max(away[player].since, reached - bool(game.round.cards))
        elif player not in game.seats and player not in away:
            game.board.absences.append(Absence(player, number, reached - unjudged))


def former_players(game: TrouState) -> list[str]:
    names = [name for round_ in game.deal.rounds for name in (round_.judge, *round_.players)]
    names += [penalty.player for penalty in game.board.penalties]
    return [name for name in dict.fromkeys(names) if name is not None and name not in game.seats]


def _drop_judge_if_too_few(game: TrouState, move: Move) -> None:
    """A game stored before rules were undone can have an arrival taken back, and keep its judge."""
    if game.judge_was_chosen() and len(game.seats) <= MIN_FINGERS:
        game.options.judge, game.options.reader = "table", "host"
        move.say("trou.too_few_for_judge")


def too_few_fingers(game: TrouState, move: Move) -> bool:
    fingers = sum(player in game.seats for player in game.round.players)
    has_no_reader = game.phase == Phase.REAL_CARDS and len(game.seats) <= MIN_FINGERS
    return fingers < MIN_FINGERS or has_no_reader


def too_few_fingers_and_rounds_remain(game: TrouState, move: Move) -> bool:
    return too_few_fingers(game, move) and rounds_remain(game, move)


def everyone_has_judged(game: TrouState, move: Move) -> bool:
    return game.has_judge() and not rounds_remain(game, move)


def cut_round_short(game: TrouState, move: Move) -> None:
    game.round.played = cards_so_far(game, len(game.deal.rounds))
    move.say("trou.too_few_fingers")
