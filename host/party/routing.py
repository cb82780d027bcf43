"""Who takes a reading: the open question, then the game, then the party. Each says whether it did."""

from dataclasses import replace

from grammars.parsing.reading import Doubt, Reading
from grammars.templates.tree import Value
from host.events import Say
from host.machine import Move, QuestionError, RefusalError
from host.party import rows
from host.party.state import Phase, Question, State

NEEDS_NAME = (Phase.IDLE, Phase.PAUSED, Phase.ASLEEP)
ANSWERS = {"yes": frozenset({"yes", "no"}), "player": frozenset({"players"}), "number": frozenset({"number"})}
CORRECTIONS = frozenset({"set_score", "remove"})  # Still taken once a game has been stopped.


def answer(party: State, move: Move) -> bool:
    question, intent = party.question, move.reading.intent
    if question is None:
        return False
    # « Annule » is about the move being asked about, not the one before it.
    declined = intent == "no" or (intent == "undo" and question.move.reading.intent != "resume")
    if not declined and intent not in ANSWERS[question.wants]:
        return False
    party.question = party.unmade = None
    if declined:
        if not (question.on_no and party.fire(question.on_no, move)):
            move.say("party.never_mind")
        return True
    asked = question.move
    again = replace(asked, says=move.says, ended=move.ended, addressed=True, label=None)
    if intent == "yes":
        again.confirmed = True
    else:
        again.reading = _completed(asked.reading, question.slot, move.reading)
    if not obey(party, again):
        move.say("party.not_now")
    return True


def amend(party: State, move: Move) -> bool:
    """After a move that was not made, « non, c'était Lili » and « y a une erreur » are about that one."""
    unmade, intent = party.unmade, move.reading.intent
    if unmade is None or intent not in ("correct", "mistake") or move.began > unmade.ended + Question.lapse:
        return False
    if intent == "mistake" and unmade.reading.intent != "pile":
        return False
    if intent == "correct" and not (unmade.reading.has("player") or unmade.reading.intent == "pile"):
        return False
    party.question = party.unmade = None
    if intent == "mistake":
        move.say("party.never_mind")
        return True
    slots = [slot for slot in unmade.reading.slots if slot[0] != "player"]
    slots += [("player", player) for player in move.reading.texts("player")]
    amended = Reading(unmade.reading.intent, tuple(slots))
    return obey(party, replace(unmade, reading=amended, says=move.says, ended=move.ended, label=None))


def obey(party: State, move: Move, with_game: bool = True) -> bool:
    intent = move.reading.intent
    if party.phase in NEEDS_NAME and not move.addressed and intent != "resume":
        return False
    for_game = with_game and _game_takes(party, move)
    if not for_game and not party.may(intent, move):
        return False
    phase, question, said = party.phase, party.question, len(move.says)
    last_move = party.current.done[-1:] if party.current else []
    party.unmade = None
    try:
        _settle_doubt(move.reading)
        if for_game:
            _play(party, move)
        else:
            party.fire(intent, move)
    except RefusalError as refusal:
        party.phase, party.unmade = phase, move if for_game else None
        move.says[said:] = [Say(refusal.line)]
        if isinstance(refusal, QuestionError):
            party.question = Question(move, refusal.wants, refusal.slot, move.says[-1])
        return True
    moved = last_move != (party.current.done[-1:] if party.current else [])
    if party.question is question and (moved or party.phase != phase):
        party.question = None
    return True


def _game_takes(party: State, move: Move) -> bool:
    if party.current is None or (party.game.stopped and move.reading.intent not in CORRECTIONS):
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


def fire_game(party: State, move: Move) -> None:
    assert party.current is not None
    with party.current.attempt(move):
        party.game.fire(move.reading.intent, move)


def _settle_doubt(reading: Reading) -> None:
    """Two names or two numbers that sounded alike are asked about, never guessed."""
    if reading.doubt is None:
        return
    slot, value = reading.slots[reading.doubt.index]
    if isinstance(value, int) or not isinstance(reading.doubt.rival, str):
        raise RefusalError("party.which_number")
    if slot not in ("player", "spared", "wrong"):
        raise RefusalError("party.say_again")
    raise QuestionError("player", "party.which_player", slot=slot, first=value, second=reading.doubt.rival)


def _completed(asked: Reading, slot: str, answer: Reading) -> Reading:
    values: list[Value] = [value for _, value in answer.slots]
    reading = asked.completed(slot, values)
    if answer.doubt is not None and asked.doubt is None:
        return replace(reading, doubt=Doubt(len(asked.slots) + answer.doubt.index, answer.doubt.rival))
    return reading
