"""New scores: with a name, with none, or by reference to another."""

from dataclasses import replace

from grammars.replies import line
from host.games.ardoise import ending
from host.games.ardoise.asking import STILL_COUNTING, confirm, follows_a_move, waiting_cells
from host.games.ardoise.entries import Entry, check_whole, entries_of, incomplete
from host.games.ardoise.rules import MAX_TARGET
from host.games.ardoise.state import Cell, Round, Sheet
from host.games.ardoise.writing import round_named, write
from host.machine import Move, QuestionError, RefusalError


def is_a_score(game: Sheet, move: Move) -> bool:
    """« Julien a pris » is only talk, and so are the words of belote in any other game."""
    reading = move.reading
    if reading.has("passed") and not game.rules.turns:  # It is a bid.
        return False
    has_points = any(map(reading.has, ("points", "rest", "label"))) or (
        reading.has("outcome") and bool(game.rules.round_total)
    )
    return has_points or (game.rules.teams and any(map(reading.has, ("outcome", "with_belote", "belote"))))


def add_points(game: Sheet, move: Move) -> None:
    entries, index = entries_of(move.reading, game.seats), round_named(game, move.reading)
    if nameless := [entry for entry in entries if not (entry.players or entry.for_others)]:
        if len(nameless) > 1 and len(nameless) < len(entries) and all(entry.points is not None for entry in nameless):
            raise incomplete()
        if len(game.seats) > 1:
            raise QuestionError("player", "ardoise.for_whom", slot="speaker")
        entries = [replace(entry, players=game.seats) for entry in entries]
    if move.reading.has("label") and len(entries) == 1 and entries[0].points is None:
        raise QuestionError("number", "ardoise.how_many", slot="points")
    if _tops_up_the_last(game, move, entries):
        entries[0].mode = "adds"
    if _may_be_talk(game, move, entries[0]) and not move.confirmed:
        move = replace(move, reading=replace(move.reading, unsure=True))
    write(game, move, [replace(entry, round=index) for entry in entries])


def _tops_up_the_last(game: Sheet, move: Move, entries: list[Entry]) -> bool:
    """« Plus cinquante pour Léa », just after her score."""
    is_a_plus = move.reading.text("sign") == "plus" and len(move.reading.numbers("points")) == 1
    last = game.last_move if is_a_plus and follows_a_move(game, move) else None
    return last is not None and [entry.players for entry in entries] == [last.entries[-1].players]


def _may_be_talk(game: Sheet, move: Move, entry: Entry) -> bool:
    """« Léa a vingt points » may be her total, unless her score is due. Words among the numbers suit only Scrabble."""
    due = game.seats if game.is_belote else game.due()
    is_a_total = move.reading.has("has") and set(entry.players).isdisjoint(due)
    return is_a_total or (move.reading.has("word_played") and not game.rules.turns)


def takes_a_bare_number(game: Sheet, move: Move) -> bool:
    is_awaited = bool(waiting_cells(game, move)) or game.next_to_play() is not None
    return is_a_score(game, move) and (is_awaited or move.addressed)


def add_nameless(game: Sheet, move: Move) -> None:
    """For the blank or the turn that the host has just named."""
    entry, cells, asked = entries_of(move.reading, game.seats)[0], waiting_cells(game, move), game.asked
    if move.reading.slots[0][0] == "retract" and follows_a_move(game, move):  # It corrects, in words not understood.
        raise incomplete()
    if entry.players or entry.points is None:
        add_points(game, move)
    elif cells and asked and asked.to_join:
        _start_at(game, move, cells, entry.points)
    elif cells and (entry.points == 0 or len(cells) == 1):
        write(game, move, [replace(entry, players=[player], round=index) for index, player in cells])
    elif cells and len(players := {player for _, player in cells}) == 1:
        raise RefusalError("ardoise.blanks_by_round", player=players.pop())
    elif entry.mode == "adds" and game.last_move and game.rules.turns and follows_a_move(game, move):
        write(game, move, [replace(entry, players=game.last_move.entries[-1].players)])
    elif (player := game.next_to_play()) and not cells:
        is_late = move.began - game.named_turn_at > STILL_COUNTING
        if is_late and not (move.addressed or move.reading.unsure):
            confirm(
                move, "ardoise.check_entries", entries=[line("ardoise.move_entry", player=player, points=entry.points)]
            )
        write(game, move, [replace(entry, players=[player])])
    else:
        add_points(game, move)


def add_the_same(game: Sheet, move: Move) -> None:
    assert game.last_move is not None
    check_whole(move.reading)
    last = game.last_move.entries[-1]
    write(
        game, move, [Entry(move.reading.texts("player"), last.points, mode="adds" if last.mode == "adds" else "opens")]
    )


def double(game: Sheet, move: Move) -> None:
    """At Skyjo, whoever ends the round and is not the lowest."""
    check_whole(move.reading)
    named = move.reading.texts("player") or (
        game.last_move.entries[-1].players if follows_a_move(game, move) and game.last_move else []
    )
    if len(named) != 1:
        raise QuestionError("player", "ardoise.for_whom")
    (player,) = named
    if move.reading.has("points"):
        write(
            game,
            move,
            [
                replace(entry, players=named, points=2 * (entry.points or 0))
                for entry in entries_of(move.reading, game.seats)
            ],
        )
    elif game.board.closed or game.latest_round_of(player) != len(game.rounds) - 1:
        raise QuestionError("number", "ardoise.how_many_to_double", slot="points")
    else:
        points = game.rounds[-1].cells[player]
        if not game.missing() and not follows_a_move(game, move, STILL_COUNTING):  # It may be about the next round.
            confirm(move, "ardoise.check_double", player=player, points=points)
        write(game, move, [Entry(named, 2 * points, mode="replaces", round=len(game.rounds) - 1)], corrects=True)


def next_round(game: Sheet, move: Move) -> None:
    if game.rounds and not game.board.closed:
        game.board.closed, game.last_move = True, None
        move.record("ardoise.move_next_round")
    if game.missing():
        move.say("ardoise.blank_in_round", players=game.missing(), number=len(game.rounds))
    move.say("ardoise.round_is", number=game.round_number())
    ending.name_turn(game, move)


def _start_at(game: Sheet, move: Move, cells: list[Cell], total: int) -> None:
    """A newcomer's last blank takes the starting score, and those before it are zeros."""
    (last, player), rules, winners = cells[-1], game.rules, game.winners()
    if move.reading.unsure:
        raise QuestionError("yes", "ardoise.offer_start", player=player, total=total)
    points = rules.start - total if rules.counts_down else total - rules.start
    if rules.after(rules.start, points) != total or abs(total) > MAX_TARGET:
        raise RefusalError("ardoise.impossible_total")
    for index, _ in cells:
        game.rounds[index].cells[player] = points if index == last else 0
    game.board.newcomers, game.last_move = [it for it in game.board.newcomers if it != player], None
    move.record("party.move_set_score", player=player)
    game.tell_scores(move, [player])
    ending.carry_on(game, move, winners, game.asked)


def set_score(game: Sheet, move: Move) -> None:
    check_whole(move.reading)
    total = move.reading.numbers("number")[0]
    _set_total(game, move, move.reading.texts("player")[0], -total if move.reading.text("sign") == "minus" else total)


def _set_total(game: Sheet, move: Move, player: str, total: int) -> None:
    """The player's latest cell takes the difference. Someone who has none starts there, with zeros before."""
    rules, winners, index = game.rules, game.winners(), game.latest_round_of(player)
    if index is None:
        index = max(game.open_round() - 1, 0)
        if not game.rounds:
            game.board.rounds, game.board.closed = [Round()], False
        for round_ in game.rounds[:index]:
            round_.cells[player] = 0
    elif game.scores()[player] == total:
        game.tell_scores(move, [player])
        return
    round_, before = game.rounds[index], game.total_before(index, player)
    points = before - total if rules.counts_down else total - before
    if game.is_belote:
        round_.bonuses[player] = round_.bonuses.get(player, 0) + points - round_.cells.get(player, 0)
    round_.cells[player], round_.tarot = points, None
    if game.scores()[player] != total or abs(total) > MAX_TARGET:
        raise RefusalError("ardoise.impossible_total")
    game.forget_talk()
    move.record("party.move_set_score", player=player)
    game.tell_scores(move, [player])
    ending.carry_on(game, move, winners)
