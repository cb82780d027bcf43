"""The settings of Chacun son trou that can be changed by voice."""

from host.games.trou.state import DEFAULT_PACE, IN_ROUND, MAX_FINGERS, Phase, TrouState
from host.machine import Move, RefusalError

PACES = (0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0)


def go_faster(game: TrouState, move: Move) -> None:
    quicker = [pace for pace in PACES if pace < _timed_pace(game)]
    if not quicker:
        raise RefusalError("trou.fastest")
    game.options.pace = quicker[-1]
    move.say("trou.faster")


def go_slower(game: TrouState, move: Move) -> None:
    slower = [pace for pace in PACES if pace > _timed_pace(game)]
    if not slower:
        raise RefusalError("trou.slowest")
    game.options.pace = slower[0]
    move.say("trou.slower")


def _timed_pace(game: TrouState) -> float:
    if game.options.pace == "manual" or game.options.reader == "table":
        raise RefusalError("party.no_pace")
    return game.options.pace


def wait_for_next(game: TrouState, move: Move) -> None:
    game.options.pace = "manual"
    move.say("trou.manual")


def keep_the_pace(game: TrouState, move: Move) -> None:
    if game.options.pace == "manual":
        game.options.pace = DEFAULT_PACE
    move.announce("trou.timed")


def set_rounds(game: TrouState, move: Move) -> None:
    count = move.reading.numbers("number")[0]
    if count < len(game.deal.rounds) + (0 if game.phase in IN_ROUND else 1):
        raise RefusalError("trou.rounds_played")
    game.options.rounds = count
    move.say("trou.rounds_set", count=count)


def change_roles(game: TrouState, move: Move) -> None:
    intent, options = move.reading.intent, game.options
    if game.phase != Phase.READY:
        raise RefusalError("trou.between_rounds")
    if intent == "without_judge" and (options.reader == "table" or len(game.seats) > MAX_FINGERS):
        raise RefusalError("trou.judge_needed")
    if intent in ("host_reads", "table_reads"):
        options.reader = "host" if intent == "host_reads" else "table"
    else:
        options.judge = "rotating" if intent == "with_judge" else "table"
    move.say(f"trou.{intent}")
    if game.deal.seated:
        fewest, _ = game.seat_limits()
        if len(game.seats) < fewest:
            raise RefusalError("party.too_few", count=fewest)
        game.introduce(move)


def may_be_changed(game: TrouState, move: Move) -> bool:
    """In mid-round, « trois manches » is more likely talk than an order."""
    return game.phase not in IN_ROUND or move.addressed
