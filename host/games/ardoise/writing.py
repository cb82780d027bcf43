"""Puts entries in their cells, checks them against the rules, and reads them back. Every score goes through here."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from grammars.parsing.reading import Reading
from grammars.replies import line
from host.games.ardoise import belote, ending
from host.games.ardoise.asking import confirm, waiting_cells
from host.games.ardoise.entries import Entry, incomplete, is_a_guess
from host.games.ardoise.state import Cell, LastMove, Round, Sheet
from host.machine import Move, QuestionError, RefusalError

Before = tuple[dict[str, int], list[str]]  # The totals, and the winners.


class Pen:
    """One move's changes to the rounds."""

    def __init__(self, game: Sheet) -> None:
        self.game = game
        self.length, self.closed = len(game.rounds), game.board.closed
        self.replaced: dict[int, Round] = {}
        self.written: dict[Cell, int] = {}  # The points to read back.

    def round(self, index: int) -> Round:
        """To be changed. One past the last is a new one."""
        rounds = self.game.rounds
        if not 0 <= index <= len(rounds):
            raise RefusalError("ardoise.no_such_round", count=len(rounds))
        if index == len(rounds):
            rounds.append(Round())
            self.game.board.closed = False
        elif index < self.length:
            self.replaced.setdefault(index, deepcopy(rounds[index]))
        return rounds[index]

    def put(self, index: int, player: str, points: int, adds: bool = False) -> None:
        round_, limits = self.round(index), self.game.limits()
        round_.cells[player] = cell = points + (round_.cells.get(player, 0) if adds else 0)
        round_.tarot = None
        if cell > limits[-1]:
            raise RefusalError("ardoise.too_many", limit=limits[-1])
        if cell < limits[0]:
            raise RefusalError("ardoise.too_few", limit=limits[0])
        self.written[index, player] = points + (self.written.get((index, player), 0) if adds else 0)


def write(game: Sheet, move: Move, entries: list[Entry], corrects: bool = False, was: Before | None = None) -> None:
    """`was` is given if a move has been taken back, to be written again."""
    if game.needs_teams:
        raise RefusalError("ardoise.which_teams")
    pen, asked, (totals, winners) = Pen(game), game.asked, was or ({}, game.winners())
    if game.is_belote:
        kept = _with_others_named(game, entries)
        if not belote.write(game, move, kept, pen.round, pen.written, corrects):
            return
    else:
        kept = _write_cells(game, move, entries, pen)
    scores = game.scores()
    changed = [player for player in scores if scores[player] != totals.get(player)]
    news = {cell: points for cell, points in pen.written.items() if cell[1] in changed} or pen.written
    heard = [line("ardoise.move_entry", player=player, points=points) for (_, player), points in news.items()]
    question = "ardoise.check_correction" if corrects else "ardoise.check_entries"
    if move.reading.unsure:
        raise QuestionError("yes", question, entries=heard)
    if _is_doubtful(game, move, kept):
        confirm(move, question, entries=heard)
    _check_rounds(game, move, pen)
    game.last_move = LastMove(kept, pen.replaced, pen.length, pen.closed, move.ended)
    _record(move, news, corrects)
    if corrects and move.reading.intent != "double":
        move.say("ardoise.corrected")
    scorers = {player: (index, player) for index, player in news}  # Each is read back once.
    if was and (relieved := [player for player in changed if player not in scorers]):
        game.tell_scores(move, relieved)
    for player, cell in scorers.items():
        points = sum(points for (_, other), points in news.items() if other == player)
        read_back(game, move, cell, points, scores[player])
    ending.carry_on(game, move, winners, asked, tells_lead=not corrects and _completes_a_round(game, pen))


def _is_doubtful(game: Sheet, move: Move, entries: list[Entry]) -> bool:
    is_a_card = not move.addressed and any(entry.points in game.rules.doubtful for entry in entries)
    is_no_count = game.is_belote and any(
        entry.points and entry.points <= 1 for entry in entries
    )  # « On perd avec 60 ».
    counts = [entry for entry in entries if entry.points is not None]
    may_hold_the_belote = game.rules.teams and len(counts) == 1 and counts[0].belote == "unclear"
    scores = game.scores() if move.reading.has("result") else {}
    disagrees = any(it.result not in (None, it.points, *map(scores.get, it.players)) for it in entries)
    return (
        is_a_card
        or is_no_count
        or may_hold_the_belote
        or disagrees
        or is_a_guess(move.reading, entries, game.rules.counts_down)
    )


def take_back(game: Sheet, last: LastMove) -> None:
    del game.rounds[last.length :]
    for index, round_ in last.replaced.items():
        game.rounds[index] = deepcopy(round_)
    game.board.closed = last.closed


def read_back(game: Sheet, move: Move, where: Cell, points: int, total: int) -> None:
    """The points are said with the total, since a misheard number would not show in the total alone."""
    index, player = where
    rules, cell = game.rules, game.rounds[index].cells[player]
    values: dict[str, Any] = {"player": player, "points": points, "total": total}
    before = game.total_before(index, player) if rules.is_a_race else 0
    if rules.counts_down:
        move.say("ardoise.bust" if cell > before else "ardoise.noted_down", **values)
    elif rules.is_a_race and before < (rules.target or 0) < before + cell:
        move.say("ardoise.overshot", **values)
    else:
        move.say("ardoise.noted", **values)
    if player in game.out():
        move.say("ardoise.is_out", player=player)


def _write_cells(game: Sheet, move: Move, entries: list[Entry], pen: Pen) -> list[Entry]:
    """Gives them back with their players and points filled in."""
    entries = [part for entry in entries for part in _in_points(game, entry)]
    named = [player for entry in entries for player in entry.players]
    is_a_round = len(game.seats) > 1 and set(named) >= set(game.seats) and not waiting_cells(game, move)
    opens = move.reading.has("new_round") or (is_a_round and all(it.mode == "opens" for it in entries))
    if opens or (game.rules.one_scorer and any(entry.points and entry.mode == "opens" for entry in entries)):
        game.board.closed = True
    kept = []
    for entry in sorted(entries, key=lambda entry: (entry.is_the_rest, entry.for_others)):
        players = entry.players or _others(game, entry, named)
        for player in players:
            if player in game.out() and entry.mode == "opens":
                raise RefusalError("ardoise.is_out", player=player)
            index = _round_for(game, move, entry, player)
            points = _the_rest(game, index, len(players)) if entry.points is None else entry.points
            pen.put(index, player, abs(points) if game.rules.counts_down else points, entry.mode == "adds")
        kept.append(entry if entry.is_the_rest else replace(entry, players=players, for_others=False))
    return kept


def _in_points(game: Sheet, entry: Entry) -> list[Entry]:
    """What is said in a game's own words, as plain entries."""
    total = game.rules.round_total
    if entry.is_a_list and not game.rules.counts_down:
        raise incomplete()
    if entry.outcome == "moon" and total:
        return [replace(entry, points=0, outcome=None), Entry(points=total, for_others=True)]
    if entry.belote in ("added", "unclear") and game.rules.teams:
        mode = "adds" if entry.points is None else entry.mode
        return [replace(entry, points=(entry.points or 0) + belote.BELOTE, belote=None, mode=mode)]
    if entry.points is None and not entry.is_the_rest:
        if entry.took:
            return []
        raise RefusalError("ardoise.needs_points")
    return [entry]


def _with_others_named(game: Sheet, entries: list[Entry]) -> list[Entry]:
    """For two teams."""
    named = [it for entry in entries for it in entry.players] or [
        player for entry in (game.last_move.entries if game.last_move else ()) for player in entry.players
    ]
    if not named:
        raise RefusalError("ardoise.which_name")
    others = [team for team in game.seats if team != named[0]]
    return [replace(entry, players=entry.players or others) for entry in entries]


def _others(game: Sheet, entry: Entry, named: list[str]) -> list[str]:
    """Those whom the sentence does not name, and who have no cell in its round."""
    is_open = entry.mode == "opens" and entry.round is None and game.rounds and not game.board.closed
    counted = game.rounds[-1].cells if is_open else {}
    others = [player for player in game.playing() if player not in named and player not in counted]
    if not others or not (named or counted):
        raise RefusalError("ardoise.which_name")
    return others


def _round_for(game: Sheet, move: Move, entry: Entry, player: str) -> int:
    rounds, latest = game.rounds, game.latest_round_of(player)
    if entry.round is not None:
        if entry.mode == "opens" and 0 <= entry.round < len(rounds) and player in rounds[entry.round].cells:
            old = rounds[entry.round].cells[player]
            confirm(move, "ardoise.check_replace", player=player, old=old, number=entry.round + 1)
        return entry.round
    if entry.mode == "adds" and latest is not None and (game.rules.turns or latest == len(rounds) - 1):
        has_room = rounds[latest].cells[player] + (entry.points or 0) in game.limits()
        return latest if has_room or not game.rules.one_scorer else len(rounds)
    for index, waiting in waiting_cells(game, move):
        if waiting == player and player not in rounds[index].cells and game.asked and game.asked.to_end:
            return index
    is_open = rounds and not game.board.closed and player not in rounds[-1].cells
    return len(rounds) - bool(is_open and not (game.rules.one_scorer and entry.mode == "adds"))


def _the_rest(game: Sheet, index: int, sharers: int) -> int:
    if game.rules.round_total is None or sharers > 1 or index == len(game.rounds):
        raise RefusalError("ardoise.needs_points")
    return game.rules.round_total - sum(game.rounds[index].cells.values())


def _check_rounds(game: Sheet, move: Move, pen: Pen) -> None:
    """A round that the rules make unlikely gets a question."""
    rules = game.rules
    for index in dict.fromkeys(index for index, _ in pen.written):
        cells = game.rounds[index].cells
        total, is_whole = sum(cells.values()), cells.keys() >= set(game.seats)
        if rules.one_scorer and sum(map(bool, cells.values())) > 1:
            confirm(move, "ardoise.check_scorers")
        if is_whole and rules.counting == "tarot" and total:
            confirm(move, "ardoise.check_sum", total=total, expected=0)
        if is_whole and rules.round_total and total != rules.round_total:
            moon = [0, *[rules.round_total] * (len(cells) - 1)]
            if sorted(cells.values()) != moon:
                confirm(move, "ardoise.check_sum", total=total, expected=rules.round_total)


def _completes_a_round(game: Sheet, pen: Pen) -> bool:
    last = len(game.rounds) - 1
    was_whole = (
        last < pen.length and pen.replaced.get(last, game.rounds[last]).cells.keys() == game.rounds[last].cells.keys()
    )
    return not game.missing() and not was_whole


def _record(move: Move, written: dict[Cell, int], corrects: bool) -> None:
    players, amounts = list(dict.fromkeys(player for _, player in written)), set(written.values())
    if corrects:
        move.record("ardoise.move_correct", players=players)
    elif len(amounts) == 1:
        key = "ardoise.move_loss" if min(amounts) < 0 else "ardoise.move_gain"
        move.record(key, players=players, count=abs(min(amounts)))
    else:
        move.record("ardoise.move_several", players=players)


def round_named(game: Sheet, reading: Reading) -> int | None:
    """The index of the round that a sentence names. « La dernière » is the last that has a cell."""
    if (back := reading.number("round_back")) is not None:
        number = len(game.rounds) + 1 - back
        if reading.has("previous") and len(game.rounds) > max(game.open_round(), 1):
            number -= 1
    elif (said := reading.number("round")) is None:
        return None
    else:
        number = said
    if not 0 < number <= len(game.rounds) + 1:
        raise RefusalError("ardoise.no_such_round", count=len(game.rounds))
    return number - 1
