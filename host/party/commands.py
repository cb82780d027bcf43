"""What can be asked during any game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from math import inf

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.machine import Move, QuestionError, RefusalError
from host.party import guidance, seating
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
    seating.suggest_games(party, move)


def offer_to_resume(party: State, move: Move) -> None:
    move.explain("party.hello")
    move.explain("party.offer_resume", game=line(f"{party.game.id}.title"))
    party.game.tell_scores(move, party.game.seats)
    move.say("party.ask_resume")
    party.ask(move, Reading("resume"), on_no=DECLINED, lapse=OFFER_LAPSE)


def ask_who_is_there(party: State, move: Move) -> None:
    party.clock = None
    move.say("party.anyone_there")
    party.ask(move, Reading("resume"))


def pause(party: State, move: Move) -> None:
    party.clock = None
    move.say("party.paused")


def resume(party: State, move: Move) -> None:
    party.forming, party.clock, party.has_played = None, move.ended, True
    move.say("party.resumed")
    party.game.resume(move)


def sleep(party: State, move: Move) -> None:
    seating.put_aside(party, move)
    party.clock = None
    move.say("party.asleep")


def pay_attention(party: State, move: Move) -> None:
    party.attentive = True
    move.say("party.listening")


def tell_last_move(party: State, move: Move) -> None:
    assert party.current is not None
    if not party.current.done:
        raise RefusalError("party.nothing_noted")
    move.say("party.noted", move=party.words_for(party.current.done[-1].label))


def repeats_the_last_undo(party: State, move: Move) -> bool:
    """Several people say « annule » at once, and mean one undo."""
    return not move.typed and move.began < party.undo_answer[1]


def means_an_undo(party: State, move: Move) -> bool:
    """Overheard, « je me suis trompé » is only about a move just made, and « annule » not about a game put aside."""
    if party.current is None or move.addressed:
        return party.current is not None
    is_recent = move.began <= party.moved_at + Question.lapse
    return is_recent or (move.reading.intent == "undo" and party.phase != Phase.CHOOSING)


def follows_a_stop(party: State, move: Move) -> bool:
    """Choosing another game stops this one too."""
    is_last = party.sitting is not None and party.sitting.stop_is_last and not (party.forming and party.forming.done)
    return is_last and means_an_undo(party, move)


def take_back_stop(party: State, move: Move) -> None:
    party.forming, party.clock, party.has_played = None, move.ended, True
    party.game.stopped = False
    move.say("party.unstopped")
    party.undo_answer = (move.says[-1].line, inf)
    party.game.resume(move)


def follows_a_restart(party: State, move: Move) -> bool:
    restart = party.restart
    if restart is None or party.current is not restart.rematch or restart.rematch.game.stopped:
        return False
    return not restart.rematch.done and restart.rematch.position == restart.start and means_an_undo(party, move)


def take_back_restart(party: State, move: Move) -> None:
    restart, party.restart = party.restart, None
    assert restart is not None
    party.sitting, party.memory = restart.stopped, replace(restart.memory, volume=party.memory.volume)
    take_back_stop(party, move)


def has_shelved_game(party: State, move: Move) -> bool:
    return party.current is None and party.shelved is not None


def unshelve(party: State, move: Move) -> None:
    """Brings back the game that was over before the host started, then does what was asked."""
    party.sitting, party.shelved = party.shelved, None
    if champions := party.game.champions():  # `recall` counts them in again for as long as the game stays over.
        party.memory.wins = dict(Counter(party.memory.wins) - Counter(champions))
        party.memory.last_won_game, party.memory.last_winners = None, []
    party.fire(move.reading.intent, move)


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
    move.say(key, move=party.words_for(step()))
    if party.forming is None:
        party.game.restored(move, winners)
        if was_over and not party.game.over:
            party.fire(REVIVED, move)


def repeat(party: State, move: Move) -> None:
    move.says += party.last_said
    if not move.says:
        guidance.reprompt(party, move)


def change_volume(party: State, move: Move) -> None:
    louder = move.reading.intent == "louder"
    volume = party.memory.volume + (1 if louder else -1)
    if volume not in VOLUMES:
        raise RefusalError("party.loudest" if louder else "party.softest")
    party.memory.volume = party.new_volume = volume
    move.say("party.volume")


def change_talk(party: State, move: Move) -> None:
    party.compere.terse = move.reading.intent == "terse"
    move.say(f"party.{move.reading.intent}")


def stop(party: State, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    party.game.stopped = True
    party.fire(HALTED, move)
    move.say("party.stopped")
    party.game.tell_result(move)


def erase(party: State, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_erase")
    party.sitting = party.forming = party.shelved = party.restart = None
    party.kept_names, party.memory, party.erasing = [], Memory(party.memory.volume), True
    party.fire(ERASED, move)
    move.say("party.erased")
