"""Naming the sheet, changing its rules, and seating teams."""

from dataclasses import replace

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.games.ardoise import ending
from host.games.ardoise.asking import confirm
from host.games.ardoise.entries import check_whole, incomplete
from host.games.ardoise.rules import MAX_ROUNDS, MAX_TARGET, MAX_TITLE, Rules, find
from host.games.ardoise.state import Sheet
from host.machine import Move, QuestionError, RefusalError

SEAT_TEAMS = "seat_teams"  # The party has the row.
DARTS_STARTS = range(101, 1002, 100)
LIMITS = {"target": MAX_TARGET, "rounds": MAX_ROUNDS, "lead": MAX_TARGET, "start": MAX_TARGET}


def _title(reading: Reading) -> str | None:
    return reading.text("title") or reading.text("other_title")


def open_a_sheet(_: object, move: Move) -> None:
    """For a game that it does not know, it first offers to keep score."""
    reading = move.reading
    if not (reading.has("title") or move.confirmed):
        raise QuestionError("yes", "ardoise.offer")
    names = tuple(slot for slot in reading.slots if slot[0] == "name")
    if (title := _title(reading)) is None:  # The first name is the game's, and nobody to seat.
        title, names = str(names[0][1]), names[1:]
    move.request(Reading("choose", (("game", "ardoise"), ("title", title[:MAX_TITLE]), *names), rest=reading.rest))


def take_name(game: Sheet, move: Move) -> None:
    if title := _title(move.reading):
        game.options.rules = find(game.options.presets, title) or Rules(title=title)


def can_be_named(game: Sheet, move: Move) -> bool:
    """On a sheet that has scores, another game's name means another sheet."""
    names = move.reading.texts("name")
    players = names if _title(move.reading) else names[1:]
    return not (game.rounds or players)


def name_sheet(game: Sheet, move: Move) -> None:
    if _title(move.reading) is None:
        if not move.confirmed:
            raise QuestionError("yes", "ardoise.offer")
        move = replace(move, reading=Reading("", (("title", move.reading.texts("name")[0][:MAX_TITLE]),)))
    take_name(game, move)
    fewest, most = game.seat_limits()
    if len(game.seats) > most or (game.deal.seated and len(game.seats) < fewest):
        raise RefusalError("ardoise.seat_limits", fewest=fewest, most=most)
    game.board.draft = None
    move.say("ardoise.named", game=game.title())
    if game.deal.seated:
        introduce(game, move)


def introduce(game: Sheet, move: Move) -> None:
    state_rules(game, move)
    if game.needs_teams:
        move.say("ardoise.which_teams")
    else:
        move.explain(f"ardoise.{_how_key(game)}")
        ending.name_turn(game, move)


def _how_key(game: Sheet) -> str:
    counting = game.rules.counting
    return f"how_{counting}" if counting == "tarot" or game.is_belote else "how_turns" if game.rules.turns else "how"


def state_rules(game: Sheet, move: Move) -> None:
    move.explain("ardoise.rules_are", rules=_in_words(game.rules))


def _in_words(rules: Rules) -> list[Line]:
    parts = [line("ardoise.short_start", start=rules.start)] if rules.start else []
    if rules.counts_down:
        parts.append(line("ardoise.short_countdown" if rules.lowest_wins else "ardoise.short_lives"))
    elif rules.is_a_race:
        parts.append(line("ardoise.short_exactly", target=rules.target, back_to=rules.back_to))
    else:
        parts.append(line("ardoise.short_lowest" if rules.lowest_wins else "ardoise.short_highest"))
        parts += [line("ardoise.short_target", target=rules.target)] if rules.target else []
    parts += [line("ardoise.short_lead", count=rules.lead)] if rules.lead else []
    parts += [line("ardoise.short_rounds", count=rules.rounds)] if rules.rounds else []
    return parts + ([line("ardoise.short_misses", count=rules.misses)] if rules.misses else [])


def lacks_a_winner(game: Sheet, move: Move) -> bool:
    return game.rules.winner is None and game.rules.target is not None


def change_rules(game: Sheet, move: Move) -> None:
    reading, rules, winners = move.reading, game.rules, game.winners()
    check_whole(reading)
    totals = game.scores()
    _change(rules, reading)
    if reading.unsure:
        raise QuestionError("yes", "ardoise.check_rules", rules=_in_words(rules))
    if game.rounds and game.scores() != totals:
        confirm(move, "ardoise.check_totals")
    game.board.end_offered = False
    if lacks_a_winner(game, move) and reading.has("target"):
        move.say("ardoise.target_set", target=rules.target)
        move.say("ardoise.who_wins")
        return
    state_rules(game, move)
    if game.over or game.is_played_out():
        ending.carry_on(game, move, winners)


def _change(rules: Rules, reading: Reading) -> None:
    start, target = reading.number("start"), reading.number("target")
    if start is None and target == 0 and rules.start and not rules.counts_down:
        rules.counting, rules.target, rules.back_to = "countdown", None, None
    if start is not None:
        is_darts = start in DARTS_STARTS and not target
        if start and (is_darts or reading.has("down") or target == 0 or rules.counts_down):
            rules.counting, rules.target, rules.back_to = "countdown", None, None
            rules.winner, rules.turns = None if is_darts else rules.winner, rules.turns or is_darts
        elif rules.counts_down:
            rules.counting = "plain"
        rules.start = start
    for rule, limit in LIMITS.items():
        least = 0 if rule == "start" or (rule == "target" and rules.counts_down) else 1
        if any(not least <= number <= limit for number in reading.numbers(rule)):
            raise RefusalError("ardoise.bad_number", limit=limit)
        if len(reading.texts(rule)) > 1:
            raise incomplete()
    if target and rules.counts_down:
        rules.start = target
    elif target:
        rules.target, rules.back_to = target, None if rules.back_to is None else min(rules.back_to, target // 2)
    if reading.has("no_target"):
        rules.target = rules.rounds = rules.back_to = None
    rules.rounds, rules.lead = reading.number("rounds") or rules.rounds, reading.number("lead") or rules.lead
    if (first := reading.text("first_to")) or reading.has("winner"):
        is_lowest = reading.text("winner") == "lowest" if first is None else (first == "loses") != rules.counts_down
        rules.winner, rules.one_scorer = "lowest" if is_lowest else "highest", rules.one_scorer and not is_lowest


def set_dealer(game: Sheet, move: Move) -> None:
    player = move.reading.texts("player")[-1]
    game.board.dealer = (game.open_round(), player)
    move.record("ardoise.move_dealer", player=player)
    move.say("ardoise.deals", player=player)


def set_first(game: Sheet, move: Move) -> None:
    player = move.reading.texts("player")[-1]
    game.board.first, game.board.closed = player, bool(game.rounds)
    move.record("ardoise.move_first", player=player)
    ending.name_turn(game, move)


def may_set_first(game: Sheet, move: Move) -> bool:
    return game.rules.turns and game.open_round() == len(game.rounds)


def seat_teams(game: Sheet, move: Move) -> None:
    """In place of those who are seated. « Papi joue avec Mamie » leaves the other two together."""
    if game.rounds:
        raise RefusalError("ardoise.teams_too_late")
    if game.rules.counting == "tarot":  # Its teams change with each deal.
        raise RefusalError("party.not_now")
    slots = move.reading.slots
    if pair := move.reading.texts("player"):
        others = [player for player in game.seats if player not in pair]
        slots = (*(("name", player) for player in pair), ("against", "yes"), *(("name", player) for player in others))
    game.has_new_teams = game.rules.teams
    move.request(Reading(SEAT_TEAMS, slots))


def names_a_pair(game: Sheet, move: Move) -> bool:
    return game.needs_teams and len(move.reading.texts("player")) == 2
