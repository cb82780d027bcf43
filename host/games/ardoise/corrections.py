"""A correction never adds. It writes the last move again, or replaces the one cell that it points to."""

from dataclasses import replace

from grammars.replies import line
from host.games.ardoise import ending
from host.games.ardoise.asking import confirm, follows_a_move, waiting_cells
from host.games.ardoise.entries import Entry, check_whole, entries_of, incomplete
from host.games.ardoise.state import Cell, LastMove, Round, Sheet
from host.games.ardoise.writing import round_named, take_back, write
from host.machine import Move, QuestionError, RefusalError


def has_something_to_correct(game: Sheet, move: Move) -> bool:
    """« Non, Hugo » needs a move just made. On a blank sheet, « non, Hugo trente » is a score."""
    reading, last = move.reading, game.last_move
    if reading.has("hesitant"):
        named = {player for entry in (last.entries if last else ()) for player in entry.players}
        return (
            follows_a_move(game, move) and named.issuperset(reading.texts("player")) and not waiting_cells(game, move)
        )
    if reading.has("round") or reading.has("round_back"):
        return any(map(reading.has, ("points", "player", "whose", "outcome")))
    if not (reading.has("points") or reading.has("outcome")):
        return follows_a_move(game, move) and (reading.has("player") or reading.has("swap"))
    is_named = reading.has("player") or reading.has("whose")
    return bool(game.rounds) and (is_named or move.addressed or last is not None)


def correct(game: Sheet, move: Move) -> None:
    reading, last = move.reading, game.last_move
    if len(reading.texts("whose")) > 1 or len(reading.texts("old")) > 1:
        raise incomplete()
    reading = replace(reading, slots=tuple(("player" if slot == "whose" else slot, it) for slot, it in reading.slots))
    move = replace(
        move,
        reading=reading if move.confirmed or reading.text("hesitant") != "unsure" else replace(reading, unsure=True),
    )
    said = [entry for entry in entries_of(reading, game.seats) if entry.points is not None or entry.outcome]
    index, old = round_named(game, reading), reading.number("old")
    old = -old if old is not None and reading.text("old_sign") == "minus" else old
    if not said and (reading.has("round") or reading.has("round_back") or last is None):
        raise QuestionError("number", "ardoise.how_many", slot="points")
    if last and index is None and (again := _last_move_mended(game, move, last, said, old)):
        _write_again(game, move, last, again)
    else:
        entries = [it for entry in said for it in _replacements(game, move, entry, index, old)]
        write(game, move, entries, corrects=True)


def _last_move_mended(
    game: Sheet, move: Move, last: LastMove, said: list[Entry], old: int | None
) -> list[Entry] | None:
    """None if the correction is not about the last move."""
    was = [replace(entry, players=[player]) for entry in last.entries for player in entry.players or [""]]
    was = [replace(entry, players=[]) if entry.players == [""] else entry for entry in was]
    is_recent, players = follows_a_move(game, move), [player for entry in said for player in entry.players]
    if move.reading.has("swap") and is_recent:
        return said or _swapped(game, was)
    if not said:
        return _with_names(game, was, move.reading.texts("wrong"), move.reading.texts("player"))
    meant = [it for it in was if it.points is not None and (old is None or old in (it.points, -it.points))]
    if not players:
        if len({abs(entry.points or 0) for entry in meant}) > 1:
            raise QuestionError("player", "ardoise.for_whom", slot="speaker")
        if not meant or (old is not None and not is_recent):
            return None
        if not (is_recent or move.addressed or move.reading.unsure):
            heard = [line("ardoise.move_entry", player=it.players[0], points=said[0].points) for it in meant]
            confirm(move, "ardoise.check_entries", entries=heard)
        is_a_transfer = len({entry.points for entry in meant}) > 1
        return [_mended(entry, said[0], is_a_transfer) if entry in meant else entry for entry in was]
    if all(any(entry.players == [player] for entry in meant) for player in players) and (is_recent or old is None):
        new = {player: entry for entry in said for player in entry.players}
        if game.is_belote:  # The other team's count follows.
            was = [it for it in was if it.players[0] in new or it.mode == "adds" or it.belote or it.points is None]
            was = [it if it.players[0] in new or it.mode == "adds" else replace(it, points=None) for it in was]
        return [_mended(it, new[it.players[0]]) if it in meant and it.players[0] in new else it for it in was]
    has_no_cell = not game.is_belote and all(player not in game.rounds[-1].cells for player in players)
    is_a_wrong_name = len(was) == 1 and (has_no_cell or (game.is_belote and said[0].points == was[0].points))
    if is_recent and is_a_wrong_name and old is None and move.reading.intent == "correct":
        return [replace(_mended(was[0], entry), players=entry.players) for entry in said]
    return None


def _mended(old: Entry, new: Entry, keeps_sign: bool = False) -> Entry:
    """A new figure keeps the old sign. The same figure again can only be about the sign."""
    points, was = new.points, old.points or 0
    if points is not None and was < 0 and (keeps_sign or (not new.has_sign and points != -was)):
        points = -abs(points)
    return replace(old, points=points, outcome=new.outcome, belote=new.belote or old.belote, is_a_list=new.is_a_list)


def _swapped(game: Sheet, was: list[Entry]) -> list[Entry]:
    pair = game.seats if len(game.seats) == 2 else list(dict.fromkeys(it for entry in was for it in entry.players))
    if len(pair) != 2:
        raise RefusalError("ardoise.which_name")
    return [replace(entry, players=[pair[player == pair[0]] for player in entry.players]) for entry in was]


def _with_names(game: Sheet, was: list[Entry], wrong_names: list[str], names: list[str]) -> list[Entry]:
    """« Non, c'était Hugo », or « pas Léa, Hugo »."""
    wrong = [entry for entry in was if set(entry.players) & set(wrong_names)] or was
    if game.is_belote and len({tuple(entry.players) for entry in wrong}) == 1:
        return [replace(entry, players=names) if entry in wrong else entry for entry in was]
    if len({entry.points for entry in wrong}) > 1 or (wrong_names and wrong is was):
        raise RefusalError("ardoise.which_name")
    return [entry for entry in was if entry not in wrong] + [replace(wrong[0], players=names)]


def _write_again(game: Sheet, move: Move, last: LastMove, entries: list[Entry]) -> None:
    before, winners = game.scores(), game.winners()
    take_back(game, last)
    game.asked = None
    write(game, move, entries, corrects=True, was=(before, winners))


def _replacements(game: Sheet, move: Move, entry: Entry, index: int | None, old: int | None) -> list[Entry]:
    cells = [_cell(game, move, player, index, old) for player in entry.players] or [_cell(game, move, None, index, old)]
    entries = [replace(entry, players=[player], round=at, mode="replaces") for at, player in cells]
    is_a_tap = move.reading.intent == "cell" and not move.reading.has("in_words")
    for new, (at, team) in zip(entries, cells, strict=True) if game.is_belote else ():
        deal = game.rounds[at] if at < len(game.rounds) else Round()
        if new.points is not None and (is_a_tap or (old is not None and old == deal.cells.get(team))):
            new.points -= deal.bonuses.get(team, 0)  # It is the cell, where a count is otherwise the cards alone.
    return entries


def _cell(game: Sheet, move: Move, player: str | None, index: int | None, old: int | None) -> Cell:
    """The one that a player, a round and an old value point to."""
    if old is None:
        if player is None:
            raise QuestionError("player", "ardoise.for_whom", slot="speaker")
        if index is None and (index := game.latest_round_of(player)) is None:
            raise RefusalError("ardoise.nothing_for", players=[player])
        if move.reading.intent == "correct" and index < len(game.rounds) - 1 and not game.rules.turns:
            confirm(
                move, "ardoise.check_replace", player=player, old=game.rounds[index].cells[player], number=index + 1
            )
        return index, player
    found = [
        (at, who)
        for at, round_ in enumerate(game.rounds)
        for who, cell in round_.cells.items()
        if old in (cell, cell - round_.bonuses.get(who, 0))
        and player in (None, who)
        and index in (None, at)
        and who in game.seats
    ]
    if not found:
        raise RefusalError("ardoise.no_such_cell", points=old)
    if len({who for _, who in found}) > 1:
        raise QuestionError("player", "ardoise.for_whom", slot="speaker")
    if len(found) > 1:
        raise QuestionError("number", "ardoise.which_round", slot="round")
    return found[0]


def erase(game: Sheet, move: Move) -> None:
    """A round, or one cell of it."""
    check_whole(move.reading)
    winners, player, index = game.winners(), move.reading.text("player"), round_named(game, move.reading)
    index = game.latest_round_of(player) if index is None and player else index
    if index is None or index >= len(game.rounds):
        raise RefusalError("ardoise.no_such_round", count=len(game.rounds))
    round_ = game.rounds[index]
    if player and round_.cells.pop(player, None) is None:
        raise RefusalError("ardoise.nothing_for", players=[player])
    round_.tarot = None
    round_.bonuses.pop(player or "", None)
    round_.belote = None if round_.belote == player else round_.belote
    if player is None or not round_.cells:
        del game.rounds[index]
        game.board.closed |= index == len(game.rounds)
    game.forget_talk()
    game.board.draft = None
    move.record("ardoise.move_correct", players=[player]) if player else move.record(
        "ardoise.move_erase", number=index + 1
    )
    move.say("ardoise.erased")
    game.tell_scores(move, [player] if player else game.seats)
    ending.carry_on(game, move, winners)


def reset(game: Sheet, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "ardoise.check_reset")
    game.board = type(game.board)(seats=game.seats)
    game.forget_talk()
    move.record("ardoise.move_reset")
    move.say("ardoise.reset")
    ending.name_turn(game, move)
