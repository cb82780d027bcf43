"""Penalties: calling, correcting and removing them."""

from dataclasses import replace
from math import inf

from host.games.trou import ranking, remarks
from host.games.trou.state import IN_ROUND, Call, Penalty, Phase, TrouState
from host.machine import Move, QuestionError, RefusalError

FOLLOW_UP_WINDOW = 5.0  # Seconds in which « et Hugo » and « non, c'était Hugo » are about the last call.
DUPLICATE_WINDOW = 3.0  # With real cards, the same name within this many seconds is one call.
MAX_COUNTS_READ = 2  # A call that names more players is acknowledged without their counts.
MAX_SET_SCORE = 199


def play_has_begun(game: TrouState, move: Move) -> bool:
    return bool(game.deal.rounds)


def follows_a_call(game: TrouState, move: Move) -> bool:
    return game.last_call is not None and round(move.began - game.last_call.ended, 6) <= FOLLOW_UP_WINDOW


def follows_a_call_on_this_card(game: TrouState, move: Move) -> bool:
    call = game.last_call
    if call is None or move.reading.has("player") or not follows_a_call(game, move):
        return False
    return bool(call.players) and (call.round, call.card) == _card_meant(game, move)


def answers_who(game: TrouState, move: Move) -> bool:
    if game.phase == Phase.ASKING:
        return True
    return game.asked_about is not None and game.card_called_at(move.began) == game.asked_about


def penalise(game: TrouState, move: Move) -> None:
    _require_a_round(game)
    number, card = _card_meant(game, move)
    _give(game, move, Call(_culprits(game, move, number), number, card, move.ended))


def ask_for_whom(game: TrouState, move: Move) -> None:
    if not move.reading.has("player"):
        raise QuestionError("player", "trou.who_else" if move.says else "trou.for_whom")
    penalise(game, move)


def add_names(game: TrouState, move: Move) -> None:
    assert game.last_call is not None
    _give(game, move, replace(game.last_call, players=move.reading.texts("player"), ended=move.ended))


def replace_names(game: TrouState, move: Move) -> None:
    assert game.last_call is not None
    call, named = game.last_call, move.reading.texts("player")
    winners, before = game.winners(), game.scores()
    right = _keep_those_playing(game, move, replace(call, players=named))
    wrong = [player for player in move.reading.texts("wrong") or call.players if player not in named]
    cleared = _withdraw(game, call, wrong)
    _add(game, move, replace(call, players=[p for p in right if call.card is not None or p not in call.players]))
    kept = [player for player in call.players if player not in (*wrong, *right)]
    game.last_call = replace(call, players=kept + right, ended=move.ended)
    if game.scores() != before:
        move.record("trou.move_correct", players=right)
    _acknowledge(game, move, "trou.count", cleared)
    _acknowledge(game, move, "trou.count", right)
    tell_new_winners(game, move, winners)


def withdraw_call(game: TrouState, move: Move) -> None:
    assert game.last_call is not None
    winners, players = game.winners(), game.last_call.players
    if cleared := _withdraw(game, game.last_call, players):
        move.record("trou.move_remove", players=cleared)
    game.last_call = replace(game.last_call, players=[], ended=move.ended)  # « C'était Hugo » may follow.
    move.say("trou.withdrawn")
    _acknowledge(game, move, "trou.count", players)
    tell_new_winners(game, move, winners)


def remove(game: TrouState, move: Move) -> None:
    winners, players = game.winners(), move.reading.texts("player")
    owing = [player for player in players if game.scores()[player]]
    for player in owing:
        _drop_latest(game, next(p for p in reversed(game.board.penalties) if p.player == player))
    if owing:
        game.forget_talk()
        move.record("trou.move_remove", players=owing)
    _acknowledge(game, move, "trou.count", players)
    tell_new_winners(game, move, winners)


def set_score(game: TrouState, move: Move) -> None:
    player, score = move.reading.texts("player")[0], move.reading.numbers("number")[0]
    if score > MAX_SET_SCORE:
        raise RefusalError("trou.too_many_penalties", count=MAX_SET_SCORE)
    winners, missing = game.winners(), score - game.scores()[player]
    game.board.penalties += [Penalty(player, max(len(game.deal.rounds), 1), None)] * missing
    for penalty in [p for p in game.board.penalties if p.player == player][score:]:
        _drop_latest(game, penalty)
    if missing:
        game.forget_talk()
        move.record("party.move_set_score", player=player)
    _acknowledge(game, move, "trou.count", [player])
    tell_new_winners(game, move, winners)


def tell_new_winners(game: TrouState, move: Move, winners_before: list[str]) -> None:
    if game.over and game.winners() != winners_before:
        move.celebrate("trou.winners", players=game.winners())


def _require_a_round(game: TrouState) -> None:
    if not game.deal.rounds:
        raise RefusalError("trou.not_started")


def _card_meant(game: TrouState, move: Move) -> tuple[int, int | None]:
    """The round, and the card in it. A tap names those that were on its screen, and speech is dated."""
    number, card = move.reading.number("round"), move.reading.number("card")
    if number is None or not 0 < number <= len(game.deal.rounds):
        return len(game.deal.rounds), game.card_called_at(move.began)
    round_ = game.deal.rounds[number - 1]
    # Once play has stopped, a second tap is for some other card of the round, whose call was missed.
    adds_a_missed_one = move.reading.has("again") and (game.over or game.phase not in IN_ROUND)
    if not round_.cards or adds_a_missed_one:
        return number, None
    return number, card if card is not None and 0 <= card < round_.played else round_.played - 1


def _culprits(game: TrouState, move: Move, number: int) -> list[str]:
    if not move.reading.has("everyone"):
        return move.reading.texts("player")
    playing, spared = game.deal.rounds[number - 1].players, move.reading.texts("spared")
    players = [player for player in game.seats if player in playing and player not in spared]
    if not players:
        raise RefusalError("trou.nobody_left")
    return players


def _give(game: TrouState, move: Move, call: Call) -> None:
    winners, leaders = game.winners(), ranking.leaders(game)
    game.last_call = replace(call, players=[])  # Even a refused call can be corrected.
    game.last_call = call = replace(call, players=_keep_those_playing(game, move, call))
    if call.round == len(game.deal.rounds) and call.card is not None:
        game.deal.called |= call.card == game.round.played - 1
        if call.card == game.asked_about:
            game.deal.ignored = 0
    added = _add(game, move, call)
    if not added:
        move.say("trou.already_counted")
        return
    move.record("trou.move_penalty", players=added)
    _acknowledge(game, move, "trou.count_up", added)
    if len(added) <= MAX_COUNTS_READ:  # A remark is about whoever was named last.
        remarks.after_call(game, move, game.board.penalties[-1], leaders)
    tell_new_winners(game, move, winners)


def _keep_those_playing(game: TrouState, move: Move, call: Call) -> list[str]:
    round_ = game.deal.rounds[call.round - 1]
    playing = [player for player in call.players if player in round_.players]
    for player in call.players:
        if player not in playing:
            reason = "trou.is_judge" if player == round_.judge else "trou.sits_out"
            if not playing:
                raise RefusalError(reason, player=player)
            move.say(reason, player=player)
    return playing


def _add(game: TrouState, move: Move, call: Call) -> list[str]:
    added = []
    for player in call.players:
        penalty = Penalty(player, call.round, call.card)
        if call.card is None:
            since = round(move.began - game.called_at.get(player, -inf), 6)
            counted = since <= DUPLICATE_WINDOW and not move.reading.has("again")
        else:
            counted = penalty in game.board.penalties
        if not counted:
            game.board.penalties.append(penalty)
            game.called_at[player] = move.began
            added.append(player)
    return added


def _withdraw(game: TrouState, call: Call, players: list[str]) -> list[str]:
    """Takes back what the call gave these players, and returns those whom it had given one."""
    cleared = [p for p in players if p in call.players and Penalty(p, call.round, call.card) in game.board.penalties]
    for player in cleared:
        _drop_latest(game, Penalty(player, call.round, call.card))
        game.called_at.pop(player, None)
    return cleared


def _drop_latest(game: TrouState, penalty: Penalty) -> None:
    penalties = game.board.penalties
    del penalties[len(penalties) - 1 - penalties[::-1].index(penalty)]


def _acknowledge(game: TrouState, move: Move, key: str, players: list[str]) -> None:
    if len(players) > MAX_COUNTS_READ:
        move.say("trou.counted", players=players)
    else:
        for player in players:
            move.say(key, player=player, count=game.scores()[player])
