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
        if game.at_target() and not game.rules.turns and not waiting_cells(game, move):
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
    is_unsaid = game.rules.winner is None and not game.rules.counts_down
    move.say("ardoise.is_it_over_at_highest" if is_unsaid else "ardoise.is_it_over")
    move.offer(Reading("end"))


def offer_a_start(game: Sheet, move: Move, newcomer: str, to_end: bool = False) -> bool:
    """The worst total at the table when they came, since a blank column would win or lose by itself."""
    first = next((index for index, row in enumerate(game.rounds) if newcomer in row.cells), game.open_round())
    totals = [game.total_before(first, player) for player in game.seats if player not in game.board.newcomers]
    if not (first and totals) or newcomer not in game.seats or game.rules.counting == "tarot":
        return False
    worst = max(totals) if game.rules.lowest_wins else min(totals)
    game.asked = Asked([(index, newcomer) for index in range(first)], move.ended, to_end, to_join=True)
    move.say("ardoise.offer_start", player=newcomer, total=worst)
    move.offer(Reading("nameless", (("points", worst),)))
    return True


def finish(game: Sheet, move: Move) -> None:
    """A score sheet has no last card, so a stop is its normal end and not a game cut short."""
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    _end_or_ask(game, move)


def _end_or_ask(game: Sheet, move: Move, joins: bool = False) -> None:
    """With `joins`, the end goes with the score that was just written."""
    if any(offer_a_start(game, move, newcomer, to_end=True) for newcomer in game.board.newcomers):
        return
    if (blanks := game.blanks()) and not (game.rules.is_a_race and game.is_played_out()):
        game.asked, players = Asked(blanks, move.ended, to_end=True), list(dict.fromkeys(it for _, it in blanks))
        if len({index for index, _ in blanks}) == 1:
            move.say("ardoise.blank_in_round", players=players, number=blanks[0][0] + 1)
        else:
            move.say("ardoise.blanks", players=players)
        move.say("ardoise.ask_zero")
        move.offer(Reading("nameless", (("points", 0),)))
        return
    if game.board.draft:
        move.say("ardoise.draft_dropped")
    game.asked = game.board.draft = None
    if not joins:
        move.record("ardoise.move_finish")
    game.fire(FINISHED, move)
