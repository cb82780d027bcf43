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
    if reading.has("may_be_new"):
        rounds = game.rounds[(reading.number("round") or 1) - 1 :]
        return bool(rounds) and reading.text("whose") in rounds[0].cells
    if reading.has("round") or reading.has("round_back"):
        if game.rules.counting == "tarot" and reading.has("old") and not reading.has("whose"):
            return False  # It is a fact of that deal.
        return any(map(reading.has, ("points", "player", "whose", "outcome")))
    if reading.has("afterthought") and game.latest_round_of(reading.text("whose") or "") is None:
        return False
    if not (reading.has("points") or reading.has("outcome")):
        return follows_a_move(game, move) and (reading.has("player") or reading.has("swap"))
    is_named = reading.has("player") or reading.has("whose")
    return bool(game.rounds) and (is_named or move.addressed or last is not None)


def correct(game: Sheet, move: Move) -> None:
    reading, last = move.reading, game.last_move
    if len(reading.texts("whose")) > 1 or len(reading.texts("old")) > 1:
        raise incomplete()
    reading = replace(reading, slots=tuple(("player" if slot == "whose" else slot, it) for slot, it in reading.slots))
    is_due = reading.has("afterthought") and reading.text("player") in game.due()
    is_bare = reading.has("bare") and not follows_a_move(game, move)
    may_be_new = (is_due or is_bare or reading.text("hesitant") == "unsure") and not move.confirmed
    move = replace(move, reading=replace(reading, unsure=reading.unsure or may_be_new))
    said = [entry for entry in entries_of(reading, game.seats) if entry.points is not None or entry.outcome]
    index, old = round_named(game, reading), reading.number("old")
    old = -old if old is not None and reading.text("old_sign") == "minus" else old
    if not said and (reading.has("round") or reading.has("round_back") or last is None):
        raise QuestionError("number", "ardoise.how_many", slot="points")
    if not said and not follows_a_move(game, move):
        raise RefusalError("ardoise.which_name")
    if last and index is None and (again := _last_move_mended(game, move, last, said, old)):
        _write_again(game, move, last, again)
    else:
        entries = [it for entry in said for it in _replacements(game, move, entry, index, old)]
        write(game, move, entries, corrects=True)


def _last_move_mended(
    game: Sheet, move: Move, last: LastMove, said: list[Entry], old: int | None
) -> list[Entry] | None:
    """None if the correction is about a cell, and not about the last move."""
    was = [replace(entry, players=[player]) for entry in last.entries for player in entry.players]
    was += [entry for entry in last.entries if not entry.players]
    meant = [it for it in was if it.points is not None and (old is None or abs(old) == abs(it.points))]
    players = {player for entry in said for player in entry.players}
    if not follows_a_move(game, move):
        return _with_number(move, was, meant, said[0], is_late=True) if said and not players and old is None else None
    if move.reading.has("swap"):
        return said or _swapped(game, was)
    if not said:
        return _with_names(game, was, move.reading.texts("wrong"), move.reading.texts("player"))
    if not players or (
        len(said) == 1 and meant and all(it.is_a_transfer for it in meant) and players == set(meant[0].players)
    ):
        return _with_number(move, was, meant, said[0])
    if move.reading.intent == "cell" and old is None:  # « Léa, c'était trente » is her cell, and not her bonus.
        meant = [entry for entry in meant if entry.mode != "adds"]
    if players <= {entry.players[0] for entry in meant}:
        return _with_numbers(game, was, meant, said)
    if len(was) == 1 and old is None and move.reading.intent == "correct" and _is_a_wrong_name(game, was[0], said[0]):
        return [replace(_mended(was[0], entry), players=entry.players) for entry in said]
    return None


def _with_number(
    move: Move, was: list[Entry], meant: list[Entry], new: Entry, is_late: bool = False
) -> list[Entry] | None:
    """« Non, trente »."""
    if len({abs(entry.points or 0) for entry in meant}) > 1:
        raise QuestionError("player", "ardoise.for_whom", slot="speaker")
    if meant and is_late and not (move.addressed or move.reading.unsure):
        heard = [line("ardoise.move_entry", player=entry.players[0], points=new.points or 0) for entry in meant]
        confirm(move, "ardoise.check_correction", entries=heard)
    return [_mended(entry, new) if entry in meant else entry for entry in was] if meant else None


def _with_numbers(game: Sheet, was: list[Entry], meant: list[Entry], said: list[Entry]) -> list[Entry]:
    """« Non, Hugo trente ». At belote, the other team's count is worked out again."""
    new, entries = {player: entry for entry in said for player in entry.players}, []
    for entry in was:
        if entry in meant and entry.players[0] in new:
            entries.append(_mended(entry, new[entry.players[0]]))
        else:
            entries.append(replace(entry, points=None) if game.is_belote and entry.mode != "adds" else entry)
    return entries


def _is_a_wrong_name(game: Sheet, old: Entry, new: Entry) -> bool:
    """With another number too, it is more likely about a cell of the player now named, if there is one."""
    latest = [game.latest_round_of(player) for player in new.players]
    if new.points == old.points:
        return game.is_belote or len(game.rounds) - 1 not in latest
    return set(latest) == {None}


def _mended(old: Entry, new: Entry) -> Entry:
    """A new figure keeps the old sign. The same figure again can only be about the sign."""
    points, was = new.points, old.points or 0
    if points is not None and was < 0 and (old.is_a_transfer or (not new.has_sign and points != -was)):
        points = -abs(points)
    if points is not None and old.is_doubled and not new.is_doubled:
        points *= 2
    return replace(
        old,
        points=points,
        outcome=new.outcome,
        belote=new.belote or old.belote,
        is_a_list=new.is_a_list,
        result=new.result,
    )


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
    if len({entry.points for entry in wrong}) > 1 or (wrong_names and wrong is was) or wrong[0].mode == "replaces":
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
    if index == len(game.rounds):
        raise RefusalError("ardoise.no_such_round", count=index)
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
    if player:
        move.record("ardoise.move_correct", players=[player])
    else:
        move.record("ardoise.move_erase", number=index + 1)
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
