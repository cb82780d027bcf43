"""Writing points on the sheet, correcting them, and reading them back."""

from collections import Counter

from grammars.parsing.reading import Reading
from grammars.replies import line
from host.games.ardoise.amounts import Amount, amounts
from host.games.ardoise.state import MAX_POINTS, Entry, LastMove, Sheet
from host.machine import Move, QuestionError, RefusalError

CORRECTION_WINDOW = 20.0  # Seconds after a move: the read-back comes first, and a smart speaker must be woken.
MAX_CHANGES_READ = 4  # A move for more players is read back as totals alone.


def follows_a_move(game: Sheet, move: Move) -> bool:
    return game.last_move is not None and move.began - game.last_move.ended <= CORRECTION_WINDOW


def add_points(game: Sheet, move: Move) -> None:
    said = _checked(amounts(move.reading, game.seats))
    if not all(amount.players for amount in said):
        raise QuestionError("player", "ardoise.for_whom")
    _write(game, move, [Entry(player, amount.signed) for amount in said for player in dict.fromkeys(amount.players)])


def add_the_same(game: Sheet, move: Move) -> None:
    assert game.last_move is not None
    _write(game, move, [Entry(player, game.last_move.entries[-1].points) for player in move.reading.texts("player")])


def correct(game: Sheet, move: Move) -> None:
    assert game.last_move is not None
    old = game.last_move.entries
    said = _checked(amounts(move.reading, game.seats))
    new = _with_numbers(old, said) if said else _with_names(old, move.reading)
    if new == old:
        _tell_totals(game, move, [entry.player for entry in old])
        return
    _confirm_if_unsure(move, new)
    before = list(game.board.entries)
    game.board.entries[-len(old) :] = new
    game.last_move = LastMove(new, move.ended)
    changed = [entry for entry in new if entry not in old]
    move.record("ardoise.move_correct", players=list(dict.fromkeys(entry.player for entry in changed or old)))
    move.say("ardoise.corrected")
    for player in dict.fromkeys(entry.player for entry in old if entry.player not in {e.player for e in new}):
        move.say("ardoise.back_to", player=player, total=game.scores()[player])
    _read_back(game, move, changed)
    _conclude(game, move, before)


def set_score(game: Sheet, move: Move) -> None:
    player, score = move.reading.texts("player")[0], move.reading.numbers("number")[0]
    amount = _checked([Amount(score, move.reading.text("sign"))])[0]
    before = list(game.board.entries)
    if game.totals(before).get(player) != amount.signed:
        game.board.entries.append(Entry(player, amount.signed - game.scores()[player]))
        game.forget_talk()
        move.record("party.move_set_score", player=player)
    _tell_totals(game, move, [player])
    _conclude(game, move, before)


def ask_if_over(game: Sheet, move: Move) -> None:
    move.say("ardoise.target_reached", players=game.at_target(game.board.entries))
    move.say("ardoise.is_it_over")
    move.offer(Reading("end"))


def _checked(said: list[Amount]) -> list[Amount]:
    if any(abs(amount.points) > MAX_POINTS for amount in said):
        raise RefusalError("ardoise.too_many", limit=MAX_POINTS)
    return said


def _confirm_if_unsure(move: Move, entries: list[Entry]) -> None:
    """The question gives every number and sign, which an undo label does not hold."""
    if move.reading.unsure:
        heard = [line("ardoise.move_entry", player=entry.player, points=entry.points) for entry in entries]
        raise QuestionError("yes", "ardoise.check_entries", entries=heard)


def _with_numbers(old: list[Entry], said: list[Amount]) -> list[Entry]:
    """« Non, trente », or « non, Hugo trente »."""
    if not said[0].players and len({entry.points for entry in old}) > 1:
        raise QuestionError("player", "ardoise.for_whom")
    new = {entry.player: entry.points for entry in old}
    named = [player for amount in said for player in amount.players]
    if named and len(new) == 1 and old[0].player not in named:
        new.clear()
    for amount in said:
        for player in amount.players or list(new):
            # A new figure keeps the old sign. The same figure again can only be about the sign.
            was = new.get(player, 0)
            new[player] = -amount.points if amount.sign is None and 0 > was != -amount.points else amount.signed
    return [Entry(player, points) for player, points in new.items()]


def _with_names(old: list[Entry], reading: Reading) -> list[Entry]:
    """« Non, c'était Hugo », or « pas Léa, Hugo »."""
    wrong = [entry for entry in old if entry.player in reading.texts("wrong")] or old
    if len({entry.points for entry in wrong}) > 1:
        raise RefusalError("ardoise.which_name")
    kept = [entry for entry in old if entry not in wrong]
    return kept + [Entry(player, wrong[0].points) for player in reading.texts("player")]


def _write(game: Sheet, move: Move, entries: list[Entry]) -> None:
    _confirm_if_unsure(move, entries)
    before = list(game.board.entries)
    game.board.entries += entries
    game.last_move = LastMove(entries, move.ended)
    players = list(dict.fromkeys(entry.player for entry in entries))
    if len({entry.points for entry in entries}) == 1:
        key = "ardoise.move_loss" if entries[0].points < 0 else "ardoise.move_gain"
        move.record(key, players=players, count=abs(entries[0].points))
    else:
        move.record("ardoise.move_several", players=players)
    _read_back(game, move, entries)
    _remark_on_lead(game, move, len(entries))
    _conclude(game, move, before)


def _read_back(game: Sheet, move: Move, entries: list[Entry]) -> None:
    """The change is said with the total, since a misheard number would not show in the total alone."""
    changes, scores = game.totals(entries), game.scores()
    if len(changes) > MAX_CHANGES_READ:
        _tell_totals(game, move, list(changes))
        return
    for player in dict.fromkeys(entry.player for entry in entries):
        points, total = changes[player], scores[player]
        key = "unchanged" if not points else "opens" if points == total else "up" if points > 0 else "down"
        move.say(f"ardoise.{key}", player=player, points=abs(points), total=total)


def _tell_totals(game: Sheet, move: Move, players: list[str]) -> None:
    game.tell_scores(move, list(dict.fromkeys(players)))


def _remark_on_lead(game: Sheet, move: Move, written: int) -> None:
    """At a table where everyone counts in turn, the lead means nothing until all have."""
    entries = game.board.entries
    counts = Counter(entry.player for entry in entries)
    spread = max(counts[player] for player in game.seats) - min(counts[player] for player in game.seats)
    if game.over or game.at_target(entries) or spread == 1 or (spread and game.options.winner == "lowest"):
        return
    before, now = game.leaders(entries[: -(written if spread else len(game.seats))]), game.leaders(entries)
    if before and now and now != before:
        move.remark("ardoise.new_leader" if len(now) == 1 else "ardoise.tied_lead", players=now)


def _conclude(game: Sheet, move: Move, before: list[Entry]) -> None:
    """Asks whether the game is over when someone reaches the target, and again when the others have counted."""
    entries = game.board.entries
    if game.over:
        game.restored(move, game.leaders(before))
    elif reached := game.at_target(entries):
        latest = {entry.player for entry in entries[-len(game.seats) :]}
        if entries[-1].player in reached or reached != game.at_target(before) or latest == set(game.seats):
            ask_if_over(game, move)
