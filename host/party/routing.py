"""Who takes a reading.

`take` offers an utterance's readings, best first, to three takers in turn, and the first to accept one ends the
search. `answer` completes the move that the host has asked about. `amend` corrects a move that was just refused.
`obey` is the one dispatcher: it fires the game's machine if that has a row for the intent, and else the party's. A
reading that is unsure becomes a question there, and a refusal puts everything back. Any sentence that is taken ends
the open question, so that a later « ok » confirms nothing. If one call ends the question about another, that one is
asked about again.
"""

from collections.abc import Callable
from dataclasses import replace

from grammars.parsing.reading import Reading
from grammars.replies import Line
from host.events import Say
from host.machine import Move, QuestionError, RefusalError
from host.party import doubt, evening, names, rows, seating
from host.party.state import Phase, Question, State

NEEDS_NAME = (Phase.IDLE, Phase.PAUSED, Phase.ASLEEP)
ANSWERS = {"yes": frozenset({"yes", "no"}), "player": frozenset({"players"}), "number": frozenset({"number"})}
KEEP_QUESTION = ("repeat", "wake")


def take(party: State, moves: list[Move]) -> Move | None:
    """The one of an utterance's moves that was taken."""
    question = party.question
    answered = answer(party, moves) or _first(amend, party, moves)
    taken = answered or _first(obey, party, moves)
    if taken and question and party.question is not question:
        ask_in_turn(party, taken, question.waiting if answered else doubt.calls_left(party, question, taken.reading))
    return taken


def ask_in_turn(party: State, move: Move, calls: list[Move]) -> None:
    """Asks about the first of these calls that would still change something. The others wait behind it."""
    waiting = list(calls)
    while waiting and party.question is None:
        obey(party, replace(waiting.pop(0), says=move.says, ended=move.ended, label=None))
    if party.question:
        party.question.waiting = waiting


def _first(taker: Callable[[State, Move], bool], party: State, moves: list[Move]) -> Move | None:
    return next((move for move in moves if taker(party, move)), None)


def answer(party: State, moves: list[Move]) -> Move | None:
    question = party.question
    if question is None:
        return None
    for rank, move in enumerate(moves):
        intent = move.reading.intent
        # « Annule » is about the move being asked about, not the one before it, unless the host itself proposed that.
        if intent == "no" or (intent in rows.UNDO and not question.is_offer):
            return _first(_replace, party, moves[:rank]) or _decline(party, question, move)
        if intent in ANSWERS[question.wants]:
            return _accept(party, question, move)
    return None


def _replace(party: State, move: Move) -> bool:
    """« Non, dix » holds a no, but its better reading gives the game a name or a number instead."""
    return bool(move.reading.slots) and (amend(party, move) or (_game_takes(party, move) and obey(party, move)))


def _decline(party: State, question: Question, move: Move) -> Move:
    party.question = party.unmade = None
    if question.on_no:
        _dispatch(party, replace(move, reading=Reading(question.on_no)), for_game=False)
    elif question.is_doubt and (again := doubt.question_for_number(party, question.move)):
        party.question, party.unmade = again, question.move
        move.says.append(again.say)
    else:
        move.say("party.never_mind")
    return move


def _accept(party: State, question: Question, move: Move) -> Move:
    intent, asked = move.reading.intent, question.move
    if intent == "yes" and move.reading.unsure and not question.is_doubt:
        move.says.append(question.say)
        return move
    party.question = party.unmade = None
    again = replace(asked, says=move.says, ended=move.ended, addressed=True, label=None)
    if intent == "yes":
        again.confirmed, again.reading = True, replace(asked.reading, unsure=False)
    else:
        given = tuple((slot if slot == "sign" else question.slot, value) for slot, value in move.reading.slots)
        again.reading = replace(asked.reading, slots=asked.reading.slots + given, unsure=move.reading.unsure)
    if not obey(party, again):
        move.say("party.too_late")
    return move


def amend(party: State, move: Move) -> bool:
    """After a move that was not made, « non, c'était Lili » and « y a une erreur » are about that one."""
    unmade, intent = party.unmade, move.reading.intent
    if unmade is None or intent not in ("correct", "mistake") or move.began > unmade.ended + Question.lapse:
        return False
    is_own = unmade.reading.intent in party.game.own_moves
    if not (is_own or (intent == "correct" and unmade.reading.has("player"))):
        return False
    party.question = party.unmade = None
    if intent == "mistake":
        move.say("party.never_mind")
        return True
    given = [slot for slot in move.reading.slots if slot[0] != "wrong"]
    kept = [slot for slot in unmade.reading.slots if slot[0] not in dict(given)]
    amended = Reading(unmade.reading.intent, (*kept, *given), unsure=move.reading.unsure)
    return obey(party, replace(unmade, reading=amended, says=move.says, ended=move.ended, label=None))


def obey(party: State, move: Move, with_game: bool = True) -> bool:
    reading = move.reading
    if (party.phase in NEEDS_NAME or party.dozing) and not move.addressed and reading.intent != "resume":
        return False
    for_game = with_game and _game_takes(party, move)
    if not for_game and not party.may(reading.intent, move):
        return False
    if reading.unsure:
        try:
            asked = (doubt.question_for_game if for_game else doubt.question_for_party)(party, move)
        except doubt.HarmlessError:
            if not move.addressed:
                return False
            asked = None
        if asked:
            _ask_if_heard_right(party, move, asked, for_game)
            return True
    if reading.intent not in KEEP_QUESTION:
        party.question, party.choices = None, []
    if _dispatch(party, move, for_game) and reading.rest:
        _take_next_step(party, move, reading.rest)
    return True


def would_take(party: State, move: Move) -> bool:
    intent = move.reading.intent
    if party.question and intent in ANSWERS[party.question.wants]:
        return True
    if _game_takes(party, move):
        return party.game.may(intent, replace(move, paused=party.phase == Phase.PAUSED))
    return party.may(intent, move)


def fire_game(party: State, move: Move) -> None:
    assert party.current is not None
    was_over = party.game.over
    with party.current.attempt(move):
        party.game.fire(move.reading.intent, move)
    if party.game.over and not was_over:
        evening.hail_record(party, move)


def _dispatch(party: State, move: Move, for_game: bool) -> bool:
    """False if the move was refused, or waits for an answer."""
    phase, said, last_move = party.phase, len(move.says), _last_move(party)
    party.unmade, party.dozing = None, False
    try:
        if for_game:
            _play(party, move)
        else:
            party.fire(move.reading.intent, move)
        if game := move.wants_game:
            move.reading = replace(move.reading, intent="choose", slots=(("game", game), *move.reading.slots))
            move.wants_game, move.confirmed = None, False  # A yes to the new game is no yes to ending this one.
            seating.choose(party, move)
        if offer := move.offer:
            move.offer = None
            party.ask(move, offer)
    except RefusalError as refusal:
        party.phase, party.unmade = phase, move if for_game else None
        move.says[said:] = [Say(refusal.line)]
        if isinstance(refusal, QuestionError):
            is_doubt = for_game and move.reading.unsure
            party.question = Question(move, refusal.wants, refusal.slot, move.says[-1], is_doubt=is_doubt)
            party.choices = _players_offered(party, refusal)
        return False
    if _last_move(party) != last_move:
        party.moved_at = move.ended
    return True


def _last_move(party: State) -> object:
    return party.current and (party.current.done[-1:], party.game.stopped)


def _ask_if_heard_right(party: State, move: Move, asked: Line, for_game: bool) -> None:
    move.says.append(Say(asked))
    is_name = party.phase == Phase.SEATING and move.reading.has("name")
    party.question = Question(
        move, "yes", "", move.says[-1], is_doubt=True, on_no=names.NAME_REFUSED if is_name else None
    )
    party.unmade = move if for_game else None


def _take_next_step(party: State, move: Move, text: str) -> None:
    """It is read only now, as the step before may have brought a game's sentences, or new names."""
    party.owes_prompt = True
    for reading in party.grammar.read(text).readings:
        if obey(party, replace(move, reading=reading, text=text, label=None, confirmed=False)):
            break
    if party.phase == Phase.SEATING and party.owes_prompt and party.question is None:
        seating.ask_who_plays(party, move)


def _game_takes(party: State, move: Move) -> bool:
    if party.current is None or (party.game.stopped and move.reading.intent not in party.game.corrections):
        return False
    if move.reading.intent == "teach" and move.reading.text("game") not in (None, party.game.id):
        return False
    if party.phase not in (Phase.SEATING, *rows.AT_TABLE) and not (party.game.over and move.addressed):
        return False
    return party.game.may(move.reading.intent, replace(move, seating=party.phase == Phase.SEATING))


def _play(party: State, move: Move) -> None:
    intent = move.reading.intent
    if party.phase == Phase.PAUSED and not party.game.may(intent, replace(move, paused=True)):
        party.fire("resume", move)
        if intent != "start":
            return
        move.says.clear()  # No need to ask for the start that has just been given.
    fire_game(party, move)


def _players_offered(party: State, question: QuestionError) -> list[Reading]:
    seats = party.game.seats if party.current and question.wants == "player" else []
    return [Reading("players", (("player", value),)) for value in question.line.values.values() if value in seats]
