"""Every move is made here: on a twin of the party, which is adopted if the move is done, and else thrown away."""

from dataclasses import replace

import msgspec

from grammars.parsing.reading import Reading
from grammars.replies import line
from host.events import Say
from host.machine import TIMEOUT, Move, Outcome, QuestionError, Record, RefusalError
from host.party import evening
from host.party.state import Phase, Question, State


def attempt(party: State, move: Move, for_game: bool = False) -> bool:
    """Fires the reading at the game or at the party. False if it was refused, or waits for an answer."""
    twin, tried = party.twin(), replace(move, says=list(move.says), outcome=Outcome())
    try:
        _make(twin, tried, for_game)
    except RefusalError as refusal:
        move.says.append(Say(twin.named(refusal.line)))
        party.talk.refused = move if for_game else None
        if isinstance(refusal, QuestionError):
            _ask(party, move, refusal, for_game)
        return False
    if _depth(twin) != _depth(party) or tried.outcome.record:
        twin.talk.moved_at = move.ended
    party.adopt(twin)
    move.says[:] = tried.says
    return True


def _make(party: State, move: Move, for_game: bool) -> None:
    if for_game:
        _play(party, move)
    else:
        party.fire(move.reading.intent, move)
    party.write(move.outcome.record)
    if offer := move.outcome.offer:
        party.ask(move, party.named(offer))
    if request := move.outcome.request:  # A yes to this move is no yes to that one.
        asked = replace(move, reading=party.named(request), addressed=True, confirmed=False, outcome=Outcome())
        try:
            _make(party, asked, for_game=False)
        except QuestionError as question:
            question.reading = asked.reading
            raise


def _play(party: State, move: Move) -> None:
    intent, played, game = move.reading.intent, party.for_game(move), party.game
    if party.phase == Phase.PAUSED and intent != TIMEOUT and not game.may(intent, replace(played, paused=True)):
        party.fire("resume", move)
        if intent != "start":
            return
        move.says.clear()  # No need to ask for the start that has just been given.
    was_over, options = game.over, msgspec.json.encode(game.options)
    game.fire(intent, played)
    if move.outcome.record is None and msgspec.json.encode(game.options) != options:
        move.outcome.record = Record(line("party.move_rule"))
    if game.over and not was_over:
        evening.hail_record(party, move)


def _ask(party: State, move: Move, asked: QuestionError, for_game: bool) -> None:
    say, is_doubt = move.says[-1], for_game and move.reading.unsure
    move = replace(move, reading=asked.reading or move.reading)
    party.question = Question(move, asked.wants, asked.slot, say, is_doubt=is_doubt)
    offered = [name for name in say.line.values.values() if name in party.players and asked.wants == "player"]
    party.talk.choices = [Reading("players", (("player", name),)) for name in offered]


def _depth(party: State) -> object:
    return (latest := party.saved.latest) and (latest.id, len(latest.done))
