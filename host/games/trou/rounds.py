"""Dealing and reading the cards, round after round."""

from math import ceil, inf
from random import Random

from grammars.parsing.reading import Reading
from host.games.trou import cards, remarks
from host.games.trou.state import CARDS_PER_FINGER, MAX_FINGERS, READING, Phase, Round, TrouState
from host.machine import TABLE_SILENT, Move

MAX_SILENT_CARDS = 5
MAX_IGNORED_QUESTIONS = 2


def table_reads(game: TrouState, move: Move) -> bool:
    return game.options.reader == "table"


def cards_remain(game: TrouState, move: Move) -> bool:
    return game.round.played < len(game.round.cards)


def rounds_remain(game: TrouState, move: Move) -> bool:
    return len(game.deal.rounds) < game.rounds_due


def table_is_silent(game: TrouState, move: Move) -> bool:
    return game.silent_cards >= MAX_SILENT_CARDS and cards_remain(game, move)


def a_call_is_missing(game: TrouState, move: Move) -> bool:
    *before, card = game.round.cards[: game.round.played]
    fingers = sum(player in game.seats for player in game.round.players)
    certain = cards.must_cost_a_penalty(card, before[-1] if before else None, fingers)
    asked = game.asked_about == game.round.played - 1
    return certain and not game.deal.called and not asked and game.deal.ignored < MAX_IGNORED_QUESTIONS


def present_round(game: TrouState, move: Move) -> None:
    judge, players = game.next_lineup()
    number = game.round_number
    if number == 1 or len(players) != len(game.round.players):
        move.explain("trou.layout", count=MAX_FINGERS - len(players))
    if number > 1 and number == game.round_count:
        move.explain("trou.last_round")
    elif number > 1:
        move.explain("trou.round", round=number, rounds=game.round_count)
    if judge is not None:
        move.explain("trou.judge", player=judge)
    if len(players) < len(game.seats) - 1:
        move.explain("trou.playing", players=players)
    if table_reads(game, move):
        move.explain("trou.take_cards", count=CARDS_PER_FINGER * len(players))
    elif game.options.pace == "manual":
        move.explain("trou.say_next")
    move.invite("trou.ready")


def deal_round(game: TrouState, move: Move) -> None:
    judge, players = game.next_lineup()
    count, deck = CARDS_PER_FINGER * len(players), game.options.deck
    game.read_at, game.asked_about = {}, None
    game.forget_talk()
    if table_reads(game, move):
        game.deal.rounds.append(Round(judge, players, [], played=count))
        return
    shuffler = Random(f"{game.deal.seed}:{len(game.deal.rounds)}")
    shuffled = [card for _ in range(ceil(count / len(deck))) for card in shuffler.sample(deck, len(deck))]
    game.deal.rounds.append(Round(judge, players, shuffled[:count]))
    draw_card(game, move)


def hand_over_to_judge(game: TrouState, move: Move) -> None:
    if game.judge is not None:
        move.say("trou.table_go", player=game.judge)


def draw_card(game: TrouState, move: Move) -> None:
    game.read_at[game.round.played] = inf
    game.round.played += 1
    game.deal.called = False
    game.silent_cards += 1
    if not cards_remain(game, move):
        move.remark("trou.final_card")


def read_card(game: TrouState, move: Move) -> None:
    assert game.card is not None
    wording = cards.wording(game.card)
    move.announce(wording.key, cue="card", **wording.values)


def note_question(game: TrouState, move: Move) -> None:
    game.asked_about = game.round.played - 1
    game.deal.ignored += 1  # An answer sets it back to zero.


def ask_who(game: TrouState, move: Move) -> None:
    move.announce("trou.who")


def hear_nobody(game: TrouState, move: Move) -> None:
    if game.phase == Phase.ASKING:
        game.deal.ignored = 0
    game.fire("next", move)


def ask_for_pause(game: TrouState, move: Move) -> None:
    move.request(Reading(TABLE_SILENT))


def close_round(game: TrouState, move: Move) -> None:
    move.say("trou.round_over")
    game.tell_scores(move, game.seats)
    remarks.after_round(game, move)


def end_round(game: TrouState, move: Move) -> None:
    """« Fin de la manche », with real cards."""
    move.record("trou.move_end_round", with_deal=True)
    close_round(game, move) if game.phase == Phase.READY else move.say("trou.game_over")


def tell_card(game: TrouState, move: Move) -> None:
    if table_reads(game, move):
        move.say("trou.real_cards")
    elif game.card is None:
        move.say("trou.no_card")
    else:
        wording = cards.wording(game.card)
        move.say("trou.last_card")
        move.say(wording.key, **wording.values)


def tell_cards_left(game: TrouState, move: Move) -> None:
    if game.phase in READING:
        move.say("trou.cards_left", count=len(game.round.cards) - game.round.played)
    elif game.phase == Phase.REAL_CARDS:
        move.say("trou.real_cards")
    elif game.phase == Phase.OVER:
        move.say("trou.all_cards_played")
    else:
        move.say("trou.cards_to_come", count=CARDS_PER_FINGER * len(game.next_lineup()[1]))


def tell_round(game: TrouState, move: Move) -> None:
    move.say("trou.round", round=game.round_number, rounds=game.round_count)
    if game.judge is not None:
        move.say("trou.judge", player=game.judge)
