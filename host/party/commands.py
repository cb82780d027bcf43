"""What can be asked during any game."""

from collections.abc import Callable
from math import inf

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.machine import Move, QuestionError, RefusalError
from host.party.state import Memory, Phase, Question, State

VOLUMES = range(1, 11)
OFFER_LAPSE = 30.0  # People may still be finding their chairs.
REVIVED, HALTED, ERASED, DECLINED = "game_revived", "game_halted", "all_erased", "resume_declined"


def has_game(party: State, move: Move) -> bool:
    return party.current is not None


def is_unfinished(party: State, move: Move) -> bool:
    return party.unfinished


def is_not_playing(party: State, move: Move) -> bool:
    return not party.unfinished


def refuse_without_game(party: State, move: Move) -> None:
    raise RefusalError("party.no_game")


def greet(party: State, move: Move) -> None:
    move.explain("party.hello")
    move.explain("party.which_game")


def offer_to_resume(party: State, move: Move) -> None:
    move.explain("party.hello")
    move.explain("party.offer_resume", game=line(f"{party.game.id}.title"))
    party.game.tell_scores(move, party.game.seats)
    _ask_to_resume(party, move, "party.ask_resume", OFFER_LAPSE).on_no = DECLINED


def ask_who_is_there(party: State, move: Move) -> None:
    party.clock = None
    _ask_to_resume(party, move, "party.anyone_there", Question.lapse)


def _ask_to_resume(party: State, move: Move, key: str, lapse: float) -> Question:
    move.say(key)
    party.question = Question(Move(Reading("resume"), move.began, move.ended), "yes", "", move.says[-1], lapse=lapse)
    return party.question


def ask_which_game(party: State, move: Move) -> None:
    move.explain("party.which_game")


def pause(party: State, move: Move) -> None:
    party.clock = None
    move.say("party.paused")


def resume(party: State, move: Move) -> None:
    party.forming, party.clock = None, move.ended
    move.say("party.resumed")
    party.game.resume(move)


def sleep(party: State, move: Move) -> None:
    party.forming, party.clock = None, None
    move.say("party.asleep")


def pay_attention(party: State, move: Move) -> None:
    party.attentive = True
    move.say("party.listening")


def tell_scores(party: State, move: Move) -> None:
    game, named = party.game, move.reading.texts("player")
    if not game.seats:
        raise RefusalError("party.no_game")
    game.tell_scores(move, named or game.seats)
    if game.over and game.champions() and not named:
        move.explain("party.won_by", players=game.champions())


def tell_last_move(party: State, move: Move) -> None:
    assert party.current is not None
    if not party.current.done:
        raise RefusalError("party.nothing_noted")
    move.say("party.noted", move=_words_for(party, party.current.done[-1].label))


def tell_last_winner(party: State, move: Move) -> None:
    memory = party.recall()
    title = f"{memory.last_won_game}.title"
    if title not in party.language.phrasebook.wordings:
        raise RefusalError("party.no_last_winner")
    move.say("party.last_winner", game=line(title), players=memory.last_winners)


def repeats_the_last_undo(party: State, move: Move) -> bool:
    """Several people say « annule » at once, and mean one undo."""
    return not move.typed and move.began < party.undo_answer[1]


def undo(party: State, move: Move) -> None:
    assert party.current is not None
    if not party.current.done:
        raise RefusalError("party.nothing_to_undo")
    _restore(party, move, "party.undone", party.current.undo)
    party.undo_answer = (move.says[-1].line, inf)


def redo(party: State, move: Move) -> None:
    assert party.current is not None
    if not party.current.undone:
        raise RefusalError("party.nothing_to_redo")
    _restore(party, move, "party.redone", party.current.redo)


def _restore(party: State, move: Move, key: str, step: Callable[[], Line]) -> None:
    winners, was_over = party.game.winners(), party.game.over
    move.say(key, move=_words_for(party, step()))
    party.question = None
    if party.forming is None:
        party.game.restored(move, winners)
        if was_over and not party.game.over:
            party.fire(REVIVED, move)


def _words_for(party: State, label: Line) -> Line:
    """A stored move may outlive the wording that it names."""
    return label if label.key in party.language.phrasebook.wordings else line("party.move_unknown")


def repeat(party: State, move: Move) -> None:
    move.says += party.last_said


def give_help(party: State, move: Move) -> None:
    if party.phase == Phase.SEATING:
        move.explain("party.help_seating")
    elif party.phase == Phase.PAUSED and party.unfinished:
        move.explain("party.help_paused")
    elif party.phase != Phase.PLAYING:
        move.explain("party.help_idle")
    elif party.game.over:
        move.explain("party.help_over")
    else:
        party.game.give_help(move)
        move.explain("party.help_anywhere")


def teach(party: State, move: Move) -> None:
    game = move.reading.text("game") or (party.game.id if party.current else None)
    if game is None:
        move.explain("party.teach_which")
    else:
        move.explain(f"{game}.rules")


def explain(party: State, move: Move) -> None:
    move.explain(move.reading.texts("topic")[0])


def change_volume(party: State, move: Move) -> None:
    louder = move.reading.intent == "louder"
    volume = party.memory.volume + (1 if louder else -1)
    if volume not in VOLUMES:
        raise RefusalError("party.loudest" if louder else "party.softest")
    party.memory.volume = volume
    move.say("party.volume")


def stop(party: State, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    party.game.stopped = True
    party.fire(HALTED, move)
    move.say("party.stopped")
    party.game.tell_result(move)


def give_up_seating(party: State, move: Move) -> None:
    party.forming, party.early_names = None, []


def stop_seating(party: State, move: Move) -> None:
    give_up_seating(party, move)
    move.say("party.stopped")


def erase(party: State, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_erase")
    give_up_seating(party, move)
    party.sitting, party.memory, party.erasing = None, Memory(party.memory.volume), True
    party.fire(ERASED, move)
    move.say("party.erased")
