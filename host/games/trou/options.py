"""The settings of Chacun son trou that can be changed by voice. Once the game is over, they are for the rematch."""

from typing import Any

from host.games.trou.state import DEFAULT_PACE, IN_ROUND, MAX_FINGERS, NamedJudge, Phase, TrouState
from host.machine import Move, QuestionError, RefusalError

PACES = (0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0)
ROLES = {
    "host_reads": ("reader", "host"),
    "table_reads": ("reader", "table"),
    "with_judge": ("judge", "rotating"),
    "without_judge": ("judge", "table"),
}


def is_meant(game: TrouState, move: Move) -> bool:
    """Overheard in mid-round, « trois manches » is more likely talk than an order. After the game, anything is."""
    is_about_pace = move.reading.intent in ("faster", "slower", "manual_pace", "timed_pace")
    return move.addressed or (not game.over and (is_about_pace or game.phase not in IN_ROUND))


def _set(game: TrouState, move: Move, option: str, value: object, **values: Any) -> None:
    if getattr(game.options, option) != value:
        setattr(game.options, option, value)
        move.record(f"trou.move_{move.reading.intent}", **values)


def go_faster(game: TrouState, move: Move) -> None:
    quicker = [pace for pace in PACES if pace < _timed_pace(game)]
    if not quicker:
        raise RefusalError("trou.fastest")
    _set(game, move, "pace", quicker[-1])
    move.say("trou.faster")


def go_slower(game: TrouState, move: Move) -> None:
    slower = [pace for pace in PACES if pace > _timed_pace(game)]
    if not slower:
        raise RefusalError("trou.slowest")
    _set(game, move, "pace", slower[0])
    move.say("trou.slower")


def _timed_pace(game: TrouState) -> float:
    if game.options.pace == "manual" or game.options.reader == "table":
        raise RefusalError("party.no_pace")
    return game.options.pace


def wait_for_next(game: TrouState, move: Move) -> None:
    _set(game, move, "pace", "manual")
    move.say("trou.manual")


def keep_the_pace(game: TrouState, move: Move) -> None:
    if game.options.pace == "manual":
        _set(game, move, "pace", DEFAULT_PACE)
    move.announce("trou.timed")


def fewest_rounds(game: TrouState) -> int:
    return 1 if game.over else game.round_number


def set_rounds(game: TrouState, move: Move) -> None:
    count = move.reading.numbers("number")[0]
    if count < fewest_rounds(game):
        raise RefusalError("trou.rounds_played")
    _set(game, move, "rounds", count, count=count)
    move.say("trou.rematch_rounds" if game.over else "trou.rounds_set", count=count)


def roles_may_change(game: TrouState) -> bool:
    return game.phase == Phase.READY or game.over


def change_roles(game: TrouState, move: Move) -> None:
    """« C'est Léa qui lit » names the judge too."""
    intent = move.reading.intent
    if not roles_may_change(game):
        raise RefusalError("trou.between_rounds")
    if intent == "without_judge" and (game.options.reader == "table" or len(game.seats) > MAX_FINGERS):
        raise RefusalError("trou.judge_needed")
    _set(game, move, *ROLES[intent])
    move.say(f"trou.{intent}")
    if (reader := move.reading.text("player")) and not game.over:
        _name_next_judge(game, move, reader)
    _present_roles(game, move)


def name_judge(game: TrouState, move: Move) -> None:
    """In mid-round it is for the next one, unless real cards have only just been handed to the wrong person."""
    player, number = move.reading.text("player"), len(game.deal.rounds)
    if player is None:
        raise QuestionError("player", "trou.who_judges")
    if player == game.judge and game.deal.seated:
        move.say("trou.judge", player=player)
    elif game.phase == Phase.REAL_CARDS and all(penalty.round != number for penalty in game.board.penalties):
        game.round.judge, game.round.players = player, game.players_judged_by(player)
        move.record("trou.move_judge", with_deal=True, player=player)
        game.reenter(move)
    elif game.phase in IN_ROUND and number >= game.rounds_due:
        raise RefusalError("trou.no_round_to_judge")
    else:
        _name_next_judge(game, move, player)
        if game.phase != Phase.READY or not game.deal.seated:
            move.say("trou.next_judge", player=player)
        _present_roles(game, move)


def _name_next_judge(game: TrouState, move: Move, player: str) -> None:
    if not game.has_judge():
        game.options.judge = "rotating"
    if game.board.named_judge != (named := NamedJudge(player, len(game.deal.rounds) + 1)):
        game.board.named_judge = named
        move.record("trou.move_judge", player=player)


def _present_roles(game: TrouState, move: Move) -> None:
    if game.judge_was_chosen() and len(game.seats) < game.seat_limits()[0]:
        if game.deal.seated:
            raise RefusalError(game.too_few().key)
        move.say(game.too_few().key)
    elif game.deal.seated and game.phase == Phase.READY and not game.over:
        game.introduce(move)
