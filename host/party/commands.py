"""What can be asked during any game."""

from msgspec.structs import replace

from grammars.parsing.reading import Reading
from host.machine import Move, QuestionError, RefusalError
from host.party import guidance, seating, undo
from host.party.state import State
from host.saved import Saved

VOLUMES = range(1, 11)
REOPENED = "game_reopened"


def has_game(party: State, move: Move) -> bool:
    return party.table is not None


def is_over(party: State, move: Move) -> bool:
    return party.table is not None and party.table.over


def is_unfinished(party: State, move: Move) -> bool:
    return party.unfinished


def is_not_playing(party: State, move: Move) -> bool:
    return not party.unfinished


def greet(party: State, move: Move) -> None:
    if players := move.reading.texts("name"):
        party.saved = replace(party.saved, waiting=tuple(players))
    if move.reading.intent == REOPENED:
        move.say("party.nothing_to_resume")
    move.explain("party.hello")
    seating.suggest_games(party, move)


def ask_who_is_there(party: State, move: Move) -> None:
    party.talk.clock = None
    move.say("party.anyone_there")
    party.ask(move, Reading("resume"))


def pause(party: State, move: Move) -> None:
    party.talk.clock = None
    move.say("party.paused")


def resume(party: State, move: Move) -> None:
    move.say("party.resumed")
    undo.take_up(party, move)


def sleep(party: State, move: Move) -> None:
    seating.abandon(party, move)
    party.talk.clock = None
    move.say("party.asleep")


def pay_attention(party: State, move: Move) -> None:
    party.talk.is_attentive = True
    move.say("party.listening")


def repeat(party: State, move: Move) -> None:
    move.says += party.talk.last_said
    if not move.says:
        guidance.reprompt(party, move)


def change_volume(party: State, move: Move) -> None:
    louder = move.reading.intent == "louder"
    if (volume := party.volume + (1 if louder else -1)) not in VOLUMES:
        raise RefusalError("party.loudest" if louder else "party.softest")
    party.volume, party.saved = volume, replace(party.saved, volume=volume)
    move.say("party.volume")


def change_talk(party: State, move: Move) -> None:
    party.compere.terse = move.reading.intent == "terse"
    move.say(f"party.{move.reading.intent}")


def stop(party: State, move: Move) -> None:
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_end")
    party.game.stopped = True
    move.record("party.move_stop")
    move.say("party.stopped")
    undo.take_up(party, move)


def erase(party: State, move: Move) -> None:
    if party.answers_only:  # Home Assistant's protocol does not tell who is asking, so nobody may.
        raise RefusalError("wyoming.will_not_erase")
    if not move.confirmed:
        raise QuestionError("yes", "party.confirm_erase")
    party.saved = Saved(volume=party.saved.volume, erasures=party.saved.erasures + 1)
    party.show(None)
    move.say("party.erased")
