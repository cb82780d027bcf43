"""Piles of ten: adding them up, deciding whose they are, and cheering them."""

from collections import Counter
from math import inf

from host.games.box.card_values import implied_joker, spoken_cards
from host.games.box.readings import confirm
from host.games.kartatrou import remarks, swaps, turns
from host.games.kartatrou.state import PILE, PILES_IN_PREPARATION, KartatrouState, LastMove, Phase, WrongPile
from host.machine import Move, QuestionError, RefusalError

CARDS_IN_A_PILE = range(2, 6)
SAME_PILE = 10.0  # Seconds in which a second pile for one player may be the first, told again.
SECOND_TRY = 15.0  # Seconds in which a child may mend a wrong pile by adding to it.
CHECKING_TIME = 60.0  # Seconds in which the table may still be checking a pile.


def is_a_pile(game: KartatrouState, move: Move) -> bool:
    """A sum with no « je pose » is a pile only if it makes ten. Any other is thinking aloud."""
    if not move.reading.has("aloud"):
        return True
    try:
        cards = spoken_cards(move.reading, hoped_for=PILE)
    except RefusalError:
        return False
    return sum(cards) == PILE and len(cards) in CARDS_IN_A_PILE


def lay_pile(game: KartatrouState, move: Move) -> None:
    reading = move.reading
    cards = spoken_cards(reading, hoped_for=PILE)
    if cards and len(cards) not in CARDS_IN_A_PILE:
        raise RefusalError("kartatrou.bad_card_count")
    _settle_second_try(game, move, cards)
    swaps.require_known_turn(game, move)
    player = turns.mover(game, move, reading.text("player"))
    turns.require_active(game, player)
    if cards and sum(cards) != PILE:
        reject_pile(game, move, player, sum(cards))
        game.wrong_pile = WrongPile(player, cards, move.began)
        return
    wins = game.scores()[player] + PILE >= game.options.target
    if reading.has("aloud") and (wins or (is_being_checked(game, move) and not reading.has("player"))):
        confirm(move, "kartatrou.confirm_win" if wins else "kartatrou.unsure_pile", player=player)
    told_again = _since(move, game.pile_at.get(player, -inf)) <= SAME_PILE and game.phase != Phase.PREPARATION
    if told_again and not cards:
        confirm(move, "kartatrou.confirm_win" if wins else "kartatrou.confirm_again", player=player)
    if joker := implied_joker(reading, hoped_for=PILE):
        move.say("kartatrou.joker_makes_ten", value=joker)
    elif cards:
        move.say("kartatrou.exactly_ten")
    score_pile(game, move, player, reading.number("count") or 1, added_up=bool(cards))


def _settle_second_try(game: KartatrouState, move: Move, cards: list[int]) -> None:
    """A wrong pile's cards, with more that make ten, may be its owner trying again after the turn has passed."""
    wrong, last, named = game.wrong_pile, game.board.last, move.reading.text("player")
    if wrong is None or last is None or last.kind != "wrong_pile" or last.player != wrong.player:
        return
    if _since(move, wrong.at) > SECOND_TRY or sum(cards) != PILE or not Counter(wrong.cards) < Counter(cards):
        return
    if named is None and game.turn != wrong.player:
        raise QuestionError("player", "kartatrou.whose_pile", first=wrong.player, second=game.turn)
    if named == wrong.player:  # It is the same turn, so it must not spend the reds round the table.
        turns.rewind(game, move)


def score_pile(game: KartatrouState, move: Move, player: str, count: int, added_up: bool) -> None:
    turns.require_active(game, player)
    too_many = game.phase == Phase.PREPARATION and game.board.piles.count(player) + count > PILES_IN_PREPARATION
    if too_many and (game.options.turns or count > 1):
        raise RefusalError("kartatrou.too_many_piles")
    if game.phase != Phase.PREPARATION and count > 1:
        raise RefusalError("kartatrou.one_pile_a_turn")
    score = game.scores()[player] + PILE * count
    if score >= game.options.target and not added_up:
        confirm(move, "kartatrou.confirm_win", player=player)
    aside = remarks.on_pile(game, player, count)
    turns.begin_move(game, LastMove("pile", player, game.snapshot(), count, added_up))
    game.board.piles += [player] * count
    game.pile_at[player], game.practice_mark = move.began, None
    game.expect_refill(player, move)
    move.record("kartatrou.move_pile", player=player)
    if score < game.options.target:
        move.say("kartatrou.pile", player=player, score=score)
    elif len(game.winners()) == 1:
        move.celebrate("kartatrou.wins", player=player, score=score)
        if len(game.active) > 1:
            move.say("kartatrou.play_for_places")
    else:
        move.celebrate("kartatrou.places", player=player, score=score)
    if aside:
        move.remark(aside.key, **aside.values)
    turns.pass_turn(game, move, player)


def reject_pile(game: KartatrouState, move: Move, player: str, total: int) -> None:
    turns.require_active(game, player)
    move.say("kartatrou.wrong_pile", player=player, total=total)
    if game.turn is None:  # It costs nothing, but a protest that follows is not about the pile before it.
        game.board.last = None
        return
    turns.begin_move(game, LastMove("wrong_pile", player, game.snapshot(), total))
    game.refill = None
    move.record("kartatrou.move_pile", player=player)
    turns.pass_turn(game, move, player)


def is_being_checked(game: KartatrouState, move: Move) -> bool:
    """The last move was a pile, and a recent one."""
    last = game.board.last
    if last is None or last.kind != "pile":
        return False
    return _since(move, game.pile_at.get(game.board.piles[-1], move.began)) <= CHECKING_TIME


def _since(move: Move, at: float) -> float:
    return round(move.began - at, 6)
