"""What a turn can be: a pile, a swap or a special card. And how the table corrects one."""

from copy import deepcopy
from math import inf

from host.games.box.card_values import spoken_cards
from host.games.box.readings import may_be_about
from host.games.kartatrou import guessing, turns
from host.games.kartatrou.state import PILE, PILES_IN_PREPARATION, KartatrouState, LastMove, Phase
from host.machine import TIMEOUT, Move, QuestionError, RefusalError

CARDS_IN_A_PILE = range(2, 6)
SAME_PILE = 10.0  # Seconds in which a second pile for one player may be the first, told again.
CHECKING_TIME = 60.0  # Seconds after a pile in which « y a une erreur » is about it.


def lay_pile(game: KartatrouState, move: Move) -> None:
    cards = spoken_cards(move.reading, hoped_for=PILE)
    if cards and len(cards) not in CARDS_IN_A_PILE:
        raise RefusalError("kartatrou.bad_card_count")
    player = _mover(game, move, move.reading.text("player"))
    if cards and sum(cards) != PILE:
        _wrong_pile(game, move, player, sum(cards))
        return
    told_again = round(move.began - game.pile_at.get(player, -inf), 6) <= SAME_PILE
    if told_again and not cards and not move.confirmed and game.phase != Phase.PREPARATION:
        turns.require_active(game, player)
        wins = game.scores()[player] + PILE >= game.options.target
        raise QuestionError("yes", "kartatrou.confirm_win" if wins else "kartatrou.confirm_again", player=player)
    _pile(game, move, player, move.reading.number("count") or 1, added_up=bool(cards))


def _pile(game: KartatrouState, move: Move, player: str, count: int, added_up: bool) -> None:
    turns.require_active(game, player)
    too_many = game.phase == Phase.PREPARATION and game.board.piles.count(player) + count > PILES_IN_PREPARATION
    if too_many and (game.options.turns or count > 1):
        raise RefusalError("kartatrou.too_many_piles")
    if game.phase != Phase.PREPARATION and count > 1:
        raise RefusalError("kartatrou.one_pile_a_turn")
    score = game.scores()[player] + PILE * count
    if score >= game.options.target and not (added_up or move.confirmed):
        raise QuestionError("yes", "kartatrou.confirm_win", player=player)
    _begin_move(game, LastMove("pile", player, game.snapshot(), count, added_up))
    game.board.piles += [player] * count
    game.pile_at[player] = move.began
    move.record("kartatrou.move_pile", player=player)
    if added_up:
        move.say("kartatrou.exactly_ten")
    if score < game.options.target:
        move.say("kartatrou.pile", player=player, score=score)
    elif len(game.winners()) == 1:
        move.celebrate("kartatrou.wins", player=player, score=score)
        if len(game.active) > 1:
            move.say("kartatrou.play_for_places")
    else:
        move.celebrate("kartatrou.places", player=player, score=score)
    turns.pass_turn(game, move, player)


def _wrong_pile(game: KartatrouState, move: Move, player: str, total: int) -> None:
    turns.require_active(game, player)
    move.say("kartatrou.wrong_pile", player=player, total=total)
    if game.turn is None:  # It costs nothing, but a protest that follows is not about the pile before it.
        game.board.last = None
        return
    _begin_move(game, LastMove("wrong_pile", player, game.snapshot(), total))
    move.record("kartatrou.move_pile", player=player)
    turns.pass_turn(game, move, player)


def swap(game: KartatrouState, move: Move) -> None:
    _swap(game, move, _mover(game, move, move.reading.text("player")))


def _swap(game: KartatrouState, move: Move, player: str) -> None:
    turns.require_active(game, player)
    _begin_move(game, LastMove("swap", player, game.snapshot()))
    move.record("kartatrou.move_swap", player=player)
    move.say("kartatrou.swap", player=player)
    turns.pass_turn(game, move, player)


def play_special(game: KartatrouState, move: Move) -> None:
    colour, named = move.reading.intent, move.reading.text("player")
    if named in game.board.reds:  # Checked first: _mover takes a move in the green's window to spend the red.
        raise RefusalError(f"kartatrou.{colour}_on_red", player=named)
    player = _mover(game, move, move.reading.text("actor"))
    _special(game, move, colour, player, _target(game, move, colour, player))


def _special(game: KartatrouState, move: Move, colour: str, player: str, target: str) -> None:
    turns.require_active(game, player)
    before = game.snapshot()
    if refusal := _why_not(game, colour, player, target):
        raise refusal
    _begin_move(game, LastMove("red" if colour == "red" else "violet", player, before))
    move.record(f"kartatrou.move_{colour}", player=target)
    move.say(f"kartatrou.{colour}", player=player, target=target)
    if colour == "red":
        game.board.reds.append(target)
    turns.pass_turn(game, move, player, new_red=target if colour == "red" else None)


def play_blue(game: KartatrouState, move: Move) -> None:
    guesser = move.reading.text("actor")
    if game.options.turns:
        guesser = _mover(game, move, guesser)
    holder = _target(game, move, "blue", guesser)
    others = [player for player in game.active if player != holder]
    guesser = guesser or (others[0] if len(others) == 1 else None)
    if refusal := _why_not(game, "blue", guesser, holder):
        raise refusal
    if guesser is not None:
        turns.require_active(game, guesser)
        turns.jump_to(game, guesser)
    guessing.begin(game, move, guesser, holder)


def play_green(game: KartatrouState, move: Move) -> None:
    if not game.board.reds:
        raise RefusalError("kartatrou.no_red")
    _green(game, move, move.reading.text("player") or game.board.reds[-1])


def _green(game: KartatrouState, move: Move, player: str) -> None:
    if player not in game.board.reds:
        raise RefusalError("kartatrou.no_red_on", player=player)
    game.board.last = LastMove("green", player, game.snapshot())
    game.board.reds.remove(player)
    move.record("kartatrou.move_green", player=player)
    move.say("kartatrou.green", player=player)
    if game.phase == Phase.THREATENED:
        turns.settle(game, move)


def follows_a_pile(game: KartatrouState, move: Move) -> bool:
    last = game.board.last
    if last is None or last.kind != "pile" or not may_be_about(move, last.player):
        return False
    return move.began - game.pile_at.get(game.board.piles[-1], move.began) <= CHECKING_TIME


def take_pile_back(game: KartatrouState, move: Move) -> None:
    """Unlike undo, the turn stays passed."""
    player = game.board.piles.pop()
    game.board.last = None
    game.pile_at.pop(player, None)
    move.record("kartatrou.move_mistake", player=player)
    move.say("kartatrou.pile_removed", player=player, score=game.scores()[player])
    turns.settle(game, move)


def follows_a_move(game: KartatrouState, move: Move) -> bool:
    return game.board.last is not None and game.board.last.kind != "verdict"


def give_move_to(game: KartatrouState, move: Move) -> None:
    """Plays the last move again with the right name: its player, or for a special card its target."""
    last, player = game.board.last, move.reading.texts("player")[0]
    assert last is not None
    assert last.player is not None
    already_right = player == last.player and last.kind not in ("red", "violet")
    if already_right:
        raise RefusalError("kartatrou.as_noted", player=player)
    game.board = deepcopy(last.before)
    game.fire(turns.MOVED, move)  # That board may date from before « c'est parti ».
    if last.kind == "pile":
        _pile_for_another(game, move, last, player)
    elif last.kind == "wrong_pile":
        _wrong_pile(game, move, player, last.count)
    elif last.kind == "swap":
        _swap(game, move, player)
    elif last.kind == "green":
        _green(game, move, player)
    else:
        _special(game, move, last.kind, last.player, player)
    move.record("kartatrou.move_correct", player=player)


def _pile_for_another(game: KartatrouState, move: Move, last: LastMove, player: str) -> None:
    assert last.player is not None
    move.say("kartatrou.score_set", player=last.player, score=game.scores()[last.player])
    _pile(game, move, player, last.count, last.added_up)
    game.pile_at.pop(last.player, None)


def change_holder(game: KartatrouState, move: Move) -> None:
    guess, holder = game.board.guess, move.reading.texts("player")[0]
    assert guess is not None
    if refusal := _why_not(game, "blue", guess.guesser, holder):
        raise refusal
    guess.holder, game.board.last = holder, None
    move.record("kartatrou.move_guess", joins=True, player=holder)
    move.say("kartatrou.new_holder", holder=holder)


def set_score(game: KartatrouState, move: Move) -> None:
    player, score = move.reading.texts("player")[0], move.reading.numbers("number")[0]
    if score % PILE or score > game.options.target:
        raise RefusalError("kartatrou.bad_score", target=game.options.target)
    piles, wanted = game.board.piles, score // PILE
    if wanted != piles.count(player):
        extra = [place for place, owner in enumerate(piles) if owner == player][wanted:]
        missing = [player] * (wanted - piles.count(player))
        game.board.piles = [owner for place, owner in enumerate(piles) if place not in extra] + missing
        game.board.last = None
        move.record("party.move_set_score", player=player)
    move.say("kartatrou.score_set", player=player, score=score)
    turns.settle(game, move)


def _mover(game: KartatrouState, move: Move, named: str | None) -> str:
    """Who is moving, once whatever was about to happen by itself has happened."""
    verdict_is_due = game.phase == Phase.GUESSING and guessing.is_complete(game, move)
    if verdict_is_due or (game.phase == Phase.THREATENED and named is None):
        game.fire(TIMEOUT, move)
    player = named or game.turn
    if player is None:
        raise QuestionError("player", "kartatrou.who")
    return player


def _begin_move(game: KartatrouState, last: LastMove) -> None:
    assert last.player is not None
    turns.drop_guess(game)
    turns.jump_to(game, last.player)
    game.board.last = last


def _target(game: KartatrouState, move: Move, colour: str, player: str | None) -> str:
    if named := move.reading.text("player"):
        return named
    others = [other for other in game.active if other != player]
    possible = [other for other in others if not _why_not(game, colour, player, other)]
    if len(possible) > 1:
        raise QuestionError("player", "kartatrou.at_whose" if colour == "blue" else "kartatrou.on_whom")
    return (possible or others)[0]


def _why_not(game: KartatrouState, colour: str, player: str | None, target: str) -> RefusalError | None:
    if target == player:
        return RefusalError("kartatrou.not_on_self", player=target)
    if target not in game.active:
        return RefusalError("kartatrou.finished", player=target)
    if colour != "blue" and target in game.board.reds:
        return RefusalError(f"kartatrou.{colour}_on_red", player=target)
    return None
