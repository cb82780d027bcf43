"""Penalties: calling, correcting and removing them."""

from math import inf

from host.games.trou.state import Call, Penalty, Phase, TrouState
from host.machine import Move, QuestionError, RefusalError

FOLLOW_UP_WINDOW = 5.0  # Seconds in which « et Hugo » and « non, c'était Hugo » are about the last call.
DUPLICATE_WINDOW = 3.0  # With real cards, the same name within this many seconds is one call.
MAX_COUNTS_READ = 2


def follows_a_call(game: TrouState, move: Move) -> bool:
    return game.last_call is not None and round(move.began - game.last_call.ended, 6) <= FOLLOW_UP_WINDOW


def answers_who(game: TrouState, move: Move) -> bool:
    if game.phase == Phase.ASKING:
        return True
    return game.asked_about is not None and game.card_called_at(move.began) == game.asked_about


def penalise(game: TrouState, move: Move) -> None:
    _require_a_round(game)
    _give(game, move, _culprits(game, move), game.card_called_at(move.began))


def ask_for_whom(game: TrouState, move: Move) -> None:
    _require_a_round(game)
    if not move.reading.has("player"):
        raise QuestionError("player", "trou.for_whom")
    penalise(game, move)


def add_names(game: TrouState, move: Move) -> None:
    assert game.last_call is not None
    _give(game, move, move.reading.texts("player"), game.last_call.card)


def replace_names(game: TrouState, move: Move) -> None:
    assert game.last_call is not None
    call, right = game.last_call, move.reading.texts("player")
    winners, before = game.winners(), game.scores()
    _keep_those_playing(game, move, right)
    wrong = [player for player in move.reading.texts("wrong") or call.players if player not in right]
    for player in wrong:
        penalty = Penalty(player, len(game.deal.rounds), call.card)
        if player in call.players and penalty in game.board.penalties:
            _drop_latest(game, penalty)
            game.called_at.pop(player, None)
    playing = [player for player in right if player in game.round.players]
    _add(game, move, [player for player in playing if call.card is not None or player not in call.players], call.card)
    game.last_call = Call([p for p in call.players if p not in (*wrong, *playing)] + playing, call.card, move.ended)
    if game.scores() != before:
        move.record("trou.move_correct", players=playing)
    cleared = [player for player in wrong if game.scores()[player] != before[player]]
    _acknowledge(game, move, cleared, game.winners())
    _acknowledge(game, move, playing, winners)


def remove(game: TrouState, move: Move) -> None:
    winners, players = game.winners(), move.reading.texts("player")
    owing = [player for player in players if game.scores()[player]]
    for player in owing:
        _drop_latest(game, next(p for p in reversed(game.board.penalties) if p.player == player))
    if owing:
        game.forget_talk()
        move.record("trou.move_remove", players=owing)
    _acknowledge(game, move, players, winners)


def set_score(game: TrouState, move: Move) -> None:
    player, score = move.reading.texts("player")[0], move.reading.numbers("number")[0]
    winners, missing = game.winners(), score - game.scores()[player]
    game.board.penalties += [Penalty(player, max(len(game.deal.rounds), 1), None)] * missing
    for penalty in [p for p in game.board.penalties if p.player == player][score:]:
        _drop_latest(game, penalty)
    if missing:
        game.forget_talk()
        move.record("party.move_set_score", player=player)
    _acknowledge(game, move, [player], winners)


def acknowledge_practice_call(game: TrouState, move: Move) -> None:
    move.say("trou.practice_call")


def _require_a_round(game: TrouState) -> None:
    if not game.deal.rounds:
        raise RefusalError("trou.not_started")


def _culprits(game: TrouState, move: Move) -> list[str]:
    if not move.reading.has("everyone"):
        return move.reading.texts("player")
    spared = move.reading.texts("spared")
    players = [player for player in game.seats if player in game.round.players and player not in spared]
    if not players:
        raise RefusalError("trou.nobody_left")
    return players


def _give(game: TrouState, move: Move, players: list[str], card: int | None) -> None:
    winners = game.winners()
    game.last_call = Call([], card, move.ended)  # Even a refused call can be corrected.
    playing = _keep_those_playing(game, move, players)
    game.last_call = Call(playing, card, move.ended)
    if card == game.round.played - 1:
        game.deal.called = True
    if card is not None and card == game.asked_about:
        game.deal.ignored = 0
    if added := _add(game, move, playing, card):
        move.record("trou.move_penalty", players=added)
        _acknowledge(game, move, added, winners)
    else:
        move.say("trou.already_counted")


def _keep_those_playing(game: TrouState, move: Move, players: list[str]) -> list[str]:
    playing = [player for player in players if player in game.round.players]
    for player in players:
        if player not in playing:
            reason = "trou.is_judge" if player == game.round.judge else "trou.sits_out"
            if not playing:
                raise RefusalError(reason, player=player)
            move.say(reason, player=player)
    return playing


def _add(game: TrouState, move: Move, players: list[str], card: int | None) -> list[str]:
    added = []
    for player in players:
        penalty = Penalty(player, len(game.deal.rounds), card)
        if card is None:
            since = round(move.began - game.called_at.get(player, -inf), 6)
            counted = since <= DUPLICATE_WINDOW and not move.reading.has("again")
        else:
            counted = penalty in game.board.penalties
        if not counted:
            game.board.penalties.append(penalty)
            game.called_at[player] = move.began
            added.append(player)
    return added


def _drop_latest(game: TrouState, penalty: Penalty) -> None:
    penalties = game.board.penalties
    del penalties[len(penalties) - 1 - penalties[::-1].index(penalty)]


def _acknowledge(game: TrouState, move: Move, players: list[str], winners_before: list[str]) -> None:
    if len(players) > MAX_COUNTS_READ:
        move.say("trou.counted", players=players)
    else:
        for player in players:
            game.tell_scores(move, [player])
    game.restored(move, winners_before)
