"""Who takes a reading.

`take` offers an utterance's readings, best first, to three takers in turn, and the first to accept one ends the
search. `answer` completes the move that the host has asked about. `amend` corrects a move that was just refused.
`obey` fires the game's machine if that has a row for the intent, and else the party's. A reading that is unsure
becomes a question there. Any sentence that is taken ends the open question, so that a later « ok » confirms nothing.
If one call ends the question about another, that one is asked about again.
"""

from collections.abc import Callable
from dataclasses import replace

from grammars.parsing.reading import Reading
from host.machine import Move
from host.party import doubt, moves, rows, seating
from host.party.state import Phase, Question, State

SEATING_ANSWERS = frozenset({"bare_names", "unclear_name", "rename", "spell", "seated"})
MERE_ANSWERS = SEATING_ANSWERS | {"yes", "no", "players", "number", "ordinal"}  # They mean nothing unasked.
NEEDS_NAME = (Phase.IDLE, Phase.PAUSED, Phase.ASLEEP)
ANSWERS = {"yes": frozenset({"yes", "no"}), "player": frozenset({"players"}), "number": frozenset({"number"})}
CLOSE_SEATING = ("seated", "start")
RESUME = ("resume", "resume_game")  # They never need the host's name.
KEEP_QUESTION = ("repeat", "wake")


def take(party: State, heard: list[Move]) -> Move | None:
    """The one of an utterance's moves that was taken."""
    question = party.question
    answered = answer(party, heard) or _first(amend, party, heard)
    taken = answered or _first(obey, party, heard)
    if taken and question and party.question is not question:
        ask_in_turn(party, taken, question.waiting if answered else doubt.calls_left(party, question, taken))
    return taken


def ask_in_turn(party: State, move: Move, calls: list[Move]) -> None:
    """Asks about the first of these calls that would still change something. The others wait behind it."""
    waiting = list(calls)
    while waiting and party.question is None:
        obey(party, replace(waiting.pop(0), says=move.says, ended=move.ended))
    if party.question:
        party.question.waiting = waiting


def _first(taker: Callable[[State, Move], bool], party: State, heard: list[Move]) -> Move | None:
    return next((move for move in heard if taker(party, move)), None)


def answer(party: State, heard: list[Move]) -> Move | None:
    question = party.question
    if question is None:
        return None
    for rank, move in enumerate(heard):
        intent = move.reading.intent
        # « Annule » is about the move being asked about, not the one before it, unless the host itself proposed that.
        if intent == "no" or (intent in rows.UNDO and not question.is_offer):
            return _first(_replace, party, heard[:rank]) or _decline(party, question, move, heard[:rank])
        if intent in ANSWERS[question.wants]:
            return _accept(party, question, move)
        if question.is_doubt and question.move.reading.has("name") and intent in CLOSE_SEATING and not rank:
            move.says.append(question.say)  # Or the table would close without these names.
            return move
    return None


def _replace(party: State, move: Move) -> bool:
    """« Non, dix » holds a no, but its better reading gives the game a name or a number instead."""
    return bool(move.reading.slots) and (amend(party, move) or (_game_takes(party, move) and obey(party, move)))


def _decline(party: State, question: Question, move: Move, better: list[Move]) -> Move:
    """In « non, on fait un Kartatrou », the better reading says what to do instead."""
    party.question = party.talk.refused = None
    if question.on_no:
        moves.attempt(party, replace(move, reading=Reading(question.on_no)))
    elif question.is_doubt and (again := doubt.question_for_number(party, question.move)):
        party.question, party.talk.refused = again, question.move
        move.says.append(again.say)
    else:
        move.say("party.never_mind")
    instead = [it for it in better[:1] if it.reading.slots and it.reading.intent not in MERE_ANSWERS]
    return _first(obey, party, [replace(it, addressed=True) for it in instead if not it.reading.unsure]) or move


def _accept(party: State, question: Question, move: Move) -> Move:
    intent, asked = move.reading.intent, question.move
    if intent == "yes" and move.reading.unsure and not question.is_doubt:
        move.says.append(question.say)
        return move
    party.question = party.talk.refused = None
    again = replace(asked, says=move.says, ended=move.ended, addressed=True)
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
    refused, intent = party.talk.refused, move.reading.intent
    if refused is None or intent not in ("correct", "mistake") or move.began > refused.ended + Question.lapse:
        return False
    is_own = refused.reading.intent in party.game.own_moves
    if not (is_own or (intent == "correct" and refused.reading.has("player"))):
        return False
    party.question = party.talk.refused = None
    if intent == "mistake":
        move.say("party.never_mind")
        return True
    given = [slot for slot in move.reading.slots if slot[0] != "wrong"]
    kept = [slot for slot in refused.reading.slots if slot[0] not in dict(given)]
    amended = Reading(refused.reading.intent, (*kept, *given), unsure=move.reading.unsure)
    return obey(party, replace(refused, reading=amended, says=move.says, ended=move.ended))


def obey(party: State, move: Move, with_game: bool = True) -> bool:
    reading = move.reading
    if (party.phase in NEEDS_NAME or party.talk.is_left_alone) and not move.addressed and reading.intent not in RESUME:
        return False
    for_game = with_game and _game_takes(party, move)
    if not for_game and not party.may(reading.intent, move):
        return False
    if reading.unsure:
        try:
            if doubt.ask_if_heard_right(party, move, for_game):
                return True
        except doubt.HarmlessError:
            if not move.addressed:
                return False
    if reading.intent not in KEEP_QUESTION:
        party.question, party.talk.choices = None, ()
    party.talk.refused, party.talk.is_left_alone = None, False
    if moves.attempt(party, move, for_game) and reading.rest:
        _take_next_step(party, move, reading.rest)
    return True


def would_take(party: State, move: Move) -> bool:
    intent = move.reading.intent
    if party.question and intent in ANSWERS[party.question.wants]:
        return True
    if _game_takes(party, move):
        return party.game.may(intent, replace(party.for_game(move), paused=party.phase == Phase.PAUSED))
    return party.may(intent, move)


def _take_next_step(party: State, move: Move, text: str) -> None:
    """It is read only now, as the step before may have brought a game's sentences, or new names."""
    party.talk.owes_prompt = True
    for reading in party.grammar.read(text).readings:
        if obey(party, replace(move, reading=reading, text=text, confirmed=False)):
            break
    if party.phase == Phase.SEATING and party.talk.owes_prompt and party.question is None:
        seating.ask_who_plays(party, move)


def _game_takes(party: State, move: Move) -> bool:
    if party.table is None or (party.game.stopped and move.reading.intent not in party.game.corrections):
        return False
    if move.reading.intent == "teach" and move.reading.text("game") not in (None, party.game.id):
        return False
    if party.phase not in (Phase.SEATING, *rows.AT_TABLE) and not (party.game.over and move.addressed):
        return False
    return party.game.may(move.reading.intent, replace(party.for_game(move), seating=party.is_seating))
