"""Dealing and reading the cards, round after round."""

from math import ceil, inf
from random import Random

from host.games.trou import cards
from host.games.trou.state import CARDS_PER_FINGER, MOST_FINGERS, READING, Phase, Round, Table
from host.machine import Move

SILENT_CARDS = 5
IGNORED_QUESTIONS = 2


def table_reads(game: Table, move: Move) -> bool:
    return game.options.reader == "table"


def cards_remain(game: Table, move: Move) -> bool:
    return game.round.played < len(game.round.cards)


def rounds_remain(game: Table, move: Move) -> bool:
    return len(game.deal.rounds) < game.round_count


def practice_remains(game: Table, move: Move) -> bool:
    return game.deal.practice_card + 1 < len(cards.PRACTICE)


def table_is_silent(game: Table, move: Move) -> bool:
    return game.silent_cards >= SILENT_CARDS and cards_remain(game, move)


def a_call_is_missing(game: Table, move: Move) -> bool:
    *before, card = game.round.cards[: game.round.played]
    certain = cards.must_cost_a_penalty(card, before[-1] if before else None, len(game.round.players))
    asked = game.asked_about == game.round.played - 1
    return certain and not game.deal.called and not asked and game.deal.ignored < IGNORED_QUESTIONS


def present_round(game: Table, move: Move) -> None:
    _, players = game.next_lineup()
    number = len(game.deal.rounds) + 1
    if number == 1 or len(players) != len(game.round.players):
        move.explain("trou.layout", count=MOST_FINGERS - len(players))
    if number > 1 and number >= game.round_count:
        move.explain("trou.last_round")
    elif number > 1:
        move.explain("trou.round", round=number, rounds=game.round_count)
    present_lineup(game, move)
    if number == 1 and game.options.pace == "manual" and not table_reads(game, move):
        move.explain("trou.say_next")
    move.explain("trou.ready" if number == 1 else "trou.ready_again")


def present_lineup(game: Table, move: Move) -> None:
    judge, players = game.next_lineup()
    if judge is None:
        return
    move.explain("trou.judge", player=judge)
    if len(players) < len(game.seats) - 1:
        move.explain("trou.playing", players=players)
    if table_reads(game, move):
        move.explain("trou.take_cards", count=CARDS_PER_FINGER * len(players))


def deal_round(game: Table, move: Move) -> None:
    judge, players = game.next_lineup()
    count, deck = CARDS_PER_FINGER * len(players), game.options.deck
    game.read_at, game.asked_about = {}, None
    game.forget_talk()
    if table_reads(game, move):
        game.deal.rounds.append(Round(judge, players, [], played=count))
        move.say("trou.table_go", player=judge)
        return
    shuffler = Random(f"{game.deal.seed}:{len(game.deal.rounds)}")
    shuffled = [card for _ in range(ceil(count / len(deck))) for card in shuffler.sample(deck, len(deck))]
    game.deal.rounds.append(Round(judge, players, shuffled[:count]))
    read_next_card(game, move)


def read_next_card(game: Table, move: Move) -> None:
    game.read_at[game.round.played] = inf
    game.round.played += 1
    game.deal.called = False
    game.silent_cards += 1
    read_card(game, move)


def read_card(game: Table, move: Move) -> None:
    card = cards.PRACTICE[game.deal.practice_card] if game.phase == Phase.PRACTICE else game.card
    assert card is not None
    wording = cards.wording(card)
    move.announce(wording.key, cue="card", **wording.values)


def replay_card(game: Table, move: Move) -> None:
    move.say("trou.fingers_home")
    read_card(game, move)


def recall_card(game: Table, move: Move) -> None:
    if table_reads(game, move):
        move.say("trou.real_cards")
    elif game.card is None:
        move.say("trou.no_card")
    else:
        wording = cards.wording(game.card)
        move.say("trou.last_card")
        move.say(wording.key, **wording.values)


def recall_round(game: Table, move: Move) -> None:
    view = game.view()
    move.say("trou.round", round=view["round"], rounds=max(game.round_count, view["round"]))
    if view["judge"]:
        move.say("trou.judge", player=view["judge"])


def ask_who(game: Table, move: Move) -> None:
    game.asked_about = game.round.played - 1
    game.deal.ignored += 1  # Until an answer comes.
    move.announce("trou.who")


def hear_nobody(game: Table, move: Move) -> None:
    if game.phase == Phase.ASKING:
        game.deal.ignored = 0
    game.fire("next", move)


def advance(game: Table, move: Move) -> None:
    game.fire("next", move)


def check_on_table(game: Table, move: Move) -> None:
    move.wants_pause = True


def close_round(game: Table, move: Move) -> None:
    move.say("trou.round_over")
    if game.over:
        game.tell_result(move)
    else:
        game.tell_scores(move, game.seats)
        present_round(game, move)


def begin_practice(game: Table, move: Move) -> None:
    game.deal.practice_card = 0
    move.explain("trou.rules")
    move.explain("trou.practice")
    read_card(game, move)


def next_practice_card(game: Table, move: Move) -> None:
    game.deal.practice_card += 1
    read_card(game, move)


def end_practice(game: Table, move: Move) -> None:
    move.explain("trou.practice_over")
    move.explain("trou.ready")


def resume(game: Table, move: Move) -> None:
    if game.phase in (*READING, Phase.PRACTICE):
        game.fire("replay", move)
    elif game.phase == Phase.READY:
        present_lineup(game, move)
        move.explain("trou.ready_again")
