"""What the host asks when it is not sure of a reading: the way out between inventing a move and losing one."""

from dataclasses import replace
from typing import Any

from grammars.replies import Line, line
from host.events import Say
from host.machine import Move, Outcome, QuestionError, RefusalError
from host.party.names import NAME_REFUSED
from host.party.state import Question, State


class HarmlessError(Exception):
    """The reading is no move, so it is not worth a question: it is obeyed if addressed, and else ignored."""


def ask_if_heard_right(party: State, move: Move, for_game: bool) -> bool:
    """False if the game would ask a question itself. Each of the party's intents that matters has one of its own."""
    asked = _question_for_game(party, move) if for_game else _own_question(party, move, None)
    if asked is None and not for_game:
        raise HarmlessError
    if asked:
        move.says.append(say := Say(asked))
        is_name = party.is_seating and move.reading.has("name")
        party.question = Question(move, "yes", "", say, is_doubt=True, on_no=NAME_REFUSED if is_name else None)
        party.talk.refused = move if for_game else None
    return asked is not None


def _question_for_game(party: State, move: Move) -> Line | None:
    """Tries the move on a twin, to name what it would really do."""
    game, twin, trial = party.game, party.game.twin(), replace(party.for_game(move), says=[], outcome=Outcome())
    try:
        twin.fire(move.reading.intent, trial)
    except QuestionError:
        return None
    except RefusalError:
        raise HarmlessError from None
    label = trial.outcome.record.label if trial.outcome.record else None
    if label is None and (twin.board, twin.deal, twin.options) == (game.board, game.deal, game.options):
        raise HarmlessError
    if own := _own_question(party, move, label):
        return own
    if label:
        return line("party.unsure_move", move=label)
    if move.reading.intent in game.awaited() and not move.typed:
        return line("party.unsure_words", words=move.text)
    raise HarmlessError


def question_for_number(party: State, refused: Move) -> Question | None:
    """A move with one number, read back and refused, most likely had that wrong. A game that awaits it asks itself."""
    numbers = [slot for slot in refused.reading.slots if isinstance(slot[1], int)]
    if len(numbers) != 1 or not refused.reading.has("player") or not party.table or party.game.awaited():
        return None
    reading = replace(refused.reading, slots=tuple(slot for slot in refused.reading.slots if slot != numbers[0]))
    return Question(replace(refused, reading=reading), "number", numbers[0][0], Say(line("party.say_number")))


def calls_left(party: State, question: Question, taken: Move) -> list[Move]:
    """The calls that are still in doubt when the question is ended by something other than its answer."""
    if party.table is None or taken.reading.intent not in party.game.calls:
        say_it_lapsed(party, question, taken)
        return []
    doubted = (move for move in (*question.waiting, question.move) if move.reading.intent in party.game.calls)
    return [move for move in doubted if not party.game.is_said_again(move.reading, taken.reading)]


def say_it_lapsed(party: State, question: Question, move: Move) -> None:
    """A game that has this line never drops a doubted call in silence. It comes first, as a question must be last."""
    if (game := party.table) and question.move.reading.intent in game.calls:
        move.says[:0] = [Say(it) for it in [line(f"{game.id}.lapsed")] if party.language.phrasebook.can_say(it)]


def _own_question(party: State, move: Move, label: Line | None) -> Line | None:
    reading, phrasebook = move.reading, party.language.phrasebook
    values: dict[str, Any] = dict(reading.slots)
    if players := reading.texts("name") or reading.texts("player"):
        values["players"] = players
    if game := reading.text("title") or reading.text("game"):
        values["game"] = game if reading.has("title") else line(f"{game}.title")
    values |= label.values if label else {}
    for file in party.language.files_for(party.game.id if party.table else None):
        if phrasebook.can_say(question := Line(f"{file}.unsure_{reading.intent}", values)):
            return question
    return None
