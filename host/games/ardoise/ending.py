"""What the host says once the sheet has changed: who leads, whose turn it is, what is missing, and who has won."""

from grammars.parsing.reading import Reading
from host.games.ardoise.asking import STILL_COUNTING, waiting_cells
from host.games.ardoise.state import Asked, Sheet
from host.machine import Move, QuestionError

FINISHED = "sheet_finished"


def carry_on(game: Sheet, move: Move, winners: list[str], asked: Asked | None = None, tells_lead: bool = False) -> None:
    """`winners` and `asked` are as they were before the move."""
    if game.over:
        game.restored(move, winners)
        return
    if asked and asked.to_end and move.began - asked.at <= STILL_COUNTING and waiting_cells(game, move) != asked.cells:
        _end_or_ask(game, move, joins=True)
        return
    if not game.is_played_out():
        game.board.end_offered = False
    elif not game.board.end_offered:
        if not game.missing() or game.rules.is_a_race:
            _offer_the_end(game, move)
            return
        if game.at_target() and not game.rules.turns:
            move.say("ardoise.target_reached", players=game.at_target())
            name_missing(game, move)
    if tells_lead and len(game.seats) > 1 and (leaders := game.leaders()):
        move.remark("ardoise.leads", players=leaders)
    if tells_lead or game.rules.turns:
        name_turn(game, move)


def name_turn(game: Sheet, move: Move) -> None:
    if player := game.next_to_play():
        game.named_turn_at = move.ended
        if len(game.seats) > 1:
            move.explain("ardoise.turn", player=player)
    elif dealer := game.dealer():
        move.remark("ardoise.deals", player=dealer)


def name_missing(game: Sheet, move: Move) -> None:
    game.asked = Asked([(len(game.rounds) - 1, player) for player in game.missing()], move.ended)
    move.explain("ardoise.missing", players=game.missing())


def _offer_the_end(game: Sheet, move: Move) -> None:
    game.board.end_offered = True
    if reached := game.at_target():
        move.say("ardoise.target_reached", players=reached)
    elif game.rules.rounds:
        move.say("ardoise.rounds_played")
    if game.leaders() and not game.blanks() and not game.rules.is_a_race:
        move.say("ardoise.leads", players=game.leaders())
    move.say("ardoise.is_it_over")
    move.offer(Reading("end"))


def finish(game: Sheet, move: Move) -> None:
    """A score sheet has no last card, so a stop is its normal end and not a game cut short."""
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    _end_or_ask(game, move)


def _end_or_ask(game: Sheet, move: Move, joins: bool = False) -> None:
    """With `joins`, the end goes with the score that was just written."""
    if (blanks := game.blanks()) and not (game.rules.is_a_race and game.is_played_out()):
        game.asked, players = Asked(blanks, move.ended, to_end=True), list(dict.fromkeys(it for _, it in blanks))
        if len({index for index, _ in blanks}) == 1:
            move.say("ardoise.blank_in_round", players=players, number=blanks[0][0] + 1)
        else:
            move.say("ardoise.blanks", players=players)
        move.say("ardoise.ask_zero")
        move.offer(Reading("nameless", (("points", 0),)))
        return
    game.asked = None
    if not joins:
        move.record("ardoise.move_finish")
    game.fire(FINISHED, move)
