"""Takes events and gives replies."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from grammars.parsing.first_names import last_said
from grammars.parsing.reading import Reading
from grammars.replies import Line
from host.events import Event, Heard, Listening, Reply, Say, Spoken, Timeout
from host.machine import NOT_UNDERSTOOD, TIMEOUT, Move
from host.party import aside, doubt, guidance, moves, routing, rows, timers
from host.party.state import Phase, State

ATTENTION = 6.0  # Seconds after « Troubadour » alone in which a sentence counts as addressed.
TALK_IN_SLEEP = routing.MERE_ANSWERS | {"introduce", "join"}
FORMS_AHEAD = 2  # Calls come in bursts, which leave no time to render between two.


class Party(State):
    """It reads no clock, and what it waits for follows from its state, so there is never a timer to cancel."""

    rows = rows.ROWS

    def open(self, at: float, game: str | None = None, players: Sequence[str] = (), resume: bool = False) -> Reply:
        slots = (*([("game", game)] if game else []), *(("name", name) for name in players))
        move = Move(Reading(rows.REOPENED if resume else rows.OPENED, slots), at, at, addressed=True, typed=True)
        self.talk.quiet_since = at
        if not slots:
            self.show(aside.left_on_the_table(self, resume))
        moves.attempt(self, move)
        return self._reply(move)

    def handle(self, event: Event) -> Reply:
        match event:
            case Heard():
                return self._hear(event)
            case Spoken():
                self._note_spoken(event)
                return Reply()
            case Timeout():
                return self._time_out(event.at)

    def lose_sound(self, at: float) -> Reply:
        moves.attempt(self, Move(Reading(rows.SOUND_LOST), at, at))
        return Reply()

    def regain_sound(self, at: float) -> Reply:
        move = Move(Reading(rows.SOUND_LOST), at, at)
        if self.phase != Phase.ASLEEP:
            move.say("party.sound_back")
        if self.phase == Phase.PAUSED and self.unfinished:
            move.explain("party.help_paused")
        return self._reply(move)

    @property
    def deadline(self) -> float | None:
        due = min(timers.question_due(self), timers.game_due(self), timers.interest_due(self))
        return None if due == inf else round(due, 6)

    def listening(self) -> Listening:
        game = self.table if self.phase == Phase.PLAYING else None
        awaited = game.awaited() if game else frozenset()
        if self.question:
            awaited |= routing.ANSWERS[self.question.wants]
        if self.talk.is_left_alone or (self.phase == Phase.PAUSED and self.unfinished):
            awaited |= {"resume"}
        if self.phase in (Phase.CHOOSING, Phase.SEATING):
            awaited |= {"game_named", "choose", "ordinal"} if self.phase == Phase.CHOOSING else {"seated", "usual"}
        return Listening(self.grammar, game.patience() if game else None, self.phase == Phase.SEATING, awaited)

    def would_take(self, reading: Reading, at: float) -> bool:
        """Whether a typed line with this reading would be taken now, and do more than end a pause."""
        return routing.would_take(self, Move(reading, at, at, addressed=True, typed=True))

    def sentences(self, say: Say) -> list[str]:
        return self.language.phrasebook.say(self.named(say.line), say.form or 0)

    def help_lines(self) -> list[Line]:
        """How the game is played, and what can be said now."""
        return self.named(guidance.help_lines(self))

    def likely_says(self) -> list[Say]:
        """What it may soon say, in the forms that it will then take, most urgent first."""
        lines = self.game.likely_lines() if self.table and not self.is_seating else []
        coming = [(likely, self.compere.coming(likely.key, FORMS_AHEAD)) for likely in lines]
        return [Say(likely, form=forms[n]) for n in range(FORMS_AHEAD) for likely, forms in coming if forms[n:]]

    def _time_out(self, at: float) -> Reply:
        move = Move(Reading(TIMEOUT), at, at)
        now = at + 1e-6  # Deadlines are rounded.
        if timers.question_due(self) <= now:
            assert self.question is not None
            self.talk.last_said = [say for say in self.talk.last_said if say.line is not self.question.say.line]
            doubt.say_it_lapsed(self, self.question, move)
            waiting, self.question, self.talk.choices = self.question.waiting, None, ()
            routing.ask_in_turn(self, move, waiting)
        elif timers.game_due(self) <= now:
            self.talk.clock = None
            if not self.hears:
                self.game.heard_sound()
            moves.attempt(self, move, for_game=True)
        elif timers.interest_due(self) <= now:
            moves.attempt(self, move)
        return self._reply(move)

    def _note_spoken(self, event: Spoken) -> None:
        self.talk.quiet_since = event.at
        if event.say.timed:
            self.talk.clock = event.at
        if self.question and event.say.line is self.question.say.line:
            self.question.asked_at = event.at
        if event.say.line is self.talk.undo_answer[0]:
            self.talk.undo_answer = (None, event.at)
        if self.table:
            self.game.spoken(event.say, event.at)

    def _hear(self, heard: Heard) -> Reply:
        if self.table:
            self.game.heard_sound()
        addressed = heard.addressed or (self.talk.is_attentive and heard.began <= self.talk.quiet_since + ATTENTION)
        self.talk.is_attentive &= heard.text is None
        text, readings = heard.text or "", (last_said(self._chosen(it)) for it in heard.readings)
        tried = [Move(reading, heard.began, heard.ended, addressed, heard.typed, text) for reading in readings]
        if self.phase == Phase.ASLEEP:
            return self._hear_asleep(heard, tried)
        self.talk.is_left_alone &= not addressed
        if taken := routing.take(self, tried):
            return self._reply(taken, taken.reading.intent)
        return self._fail_to_understand(heard, addressed)

    def _hear_asleep(self, heard: Heard, tried: list[Move]) -> Reply:
        """Asleep, it takes no move: only its name, a command to the party, or « on reprend » wakes it."""
        waking = Move(Reading(rows.WOKEN), heard.began, heard.ended)
        self.fire(rows.WOKEN, waking)
        for move in tried:
            if move.reading.intent not in TALK_IN_SLEEP and routing.obey(self, move, with_game=False):
                return self._reply(move, move.reading.intent)
        if heard.addressed and not heard.typed:
            waking.say("party.awake")
        else:
            self.fire(rows.BACK_TO_SLEEP, waking)
        return self._reply(waking)

    def _fail_to_understand(self, heard: Heard, addressed: bool) -> Reply:
        if heard.text is None:
            return Reply()
        move = Move(Reading(NOT_UNDERSTOOD), heard.began, heard.ended, addressed, heard.typed, heard.text)
        words = self.language.spelling.fold(heard.text)
        if addressed and not words and not heard.typed:  # The ears lost it, and do not know what it was.
            move.say("party.missed")
        elif self.phase == Phase.SEATING and not (heard.typed or heard.readings) and len(words) == 1:
            move.reading = Reading("unclear_name")
            routing.obey(self, move)
        elif self.phase == Phase.PLAYING and self.unfinished and self.game.may(NOT_UNDERSTOOD, move):
            moves.attempt(self, move, for_game=True)
        if move.says or not addressed:
            return self._reply(move)
        is_clear = any(not it.unsure and it.intent not in routing.MERE_ANSWERS for it in heard.readings[:1])
        move.explain("party.not_now" if is_clear else "party.not_understood")
        guidance.reprompt(self, move)
        return Reply(self.compere.word(move.says))  # « Répète » still repeats what came before.

    def _chosen(self, reading: Reading) -> Reading:
        """What « le deuxième » or « le dernier » stands for, among the things that the host has just named."""
        place = reading.number("number") or (2 if reading.has("other") else len(self.talk.choices))
        if reading.intent != "ordinal" or not 0 < place <= len(self.talk.choices):
            return reading
        return replace(self.talk.choices[place - 1], unsure=reading.unsure, rest=reading.rest)

    def _reply(self, move: Move, intent: str | None = None) -> Reply:
        says = self.compere.word(move.says)
        if any(say.timed for say in says):
            self.talk.clock = None
        if says and intent != "wake":
            self.talk.last_said = [say for say in says if not say.remark]
        return Reply(says, intent)
