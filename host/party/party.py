"""Takes events and gives replies."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from grammars.language import Language
from grammars.parsing.reading import Reading
from grammars.replies import Line
from host.events import Event, Heard, Listening, Reply, Say, Spoken, Timeout
from host.games.base import Options
from host.machine import NOT_UNDERSTOOD, TIMEOUT, Move
from host.party import guidance, routing, rows, seating, timers
from host.party.sitting import Sitting
from host.party.state import Memory, NameCheck, Phase, State

ATTENTION = 6.0  # Seconds after « Troubadour » alone in which a sentence counts as addressed.
FORMS_AHEAD = 2  # Calls come in bursts, which leave no time to render between two.
MERE_ANSWERS = frozenset({"bare_names", "unclear_name", "rename", "players", "number", "spell", "ordinal"})


class Party(State):
    """It reads no clock, and what it waits for follows from its state, so there is never a timer to cancel."""

    rows = rows.ROWS

    def __init__(
        self,
        language: Language,
        options: Mapping[str, Options],
        memory: Memory,
        names: NameCheck,
        seed: int | None = None,
        *,
        answers_only: bool = False,
    ) -> None:
        super().__init__(language, options, memory, names, seed)
        self.answers_only = answers_only

    def open(
        self,
        at: float,
        *,
        game: str | None = None,
        players: list[str] | None = None,
        latest: Sitting | None = None,
        resume: bool = False,
    ) -> Reply:
        move = Move(Reading(rows.OPENED), at, at, addressed=True, typed=True)
        self.quiet_since = at
        if game is not None:
            seating.open_table(self, move, self.new_sitting(game), players or [])
            return self._reply(move)
        self.kept_names = players or []
        if latest and not players and latest.game.id in self.games:
            self.sitting, self.shelved = (None, latest) if latest.game.over else (latest, None)
        if resume and self.fire(rows.REOPENED, move):
            move.explain("party.help_paused")
            return self._reply(move)
        if resume:
            move.say("party.nothing_to_resume")
        self.fire(rows.OPENED, move)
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
        self.fire(rows.SOUND_LOST, Move(Reading(rows.SOUND_LOST), at, at))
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
        game = self.current.game if self.current else None
        in_play = game is not None and self.phase == Phase.PLAYING
        awaited = game.awaited() if game and in_play else frozenset()
        if self.question:
            awaited |= routing.ANSWERS[self.question.wants]
        if self.dozing or (self.phase == Phase.PAUSED and self.unfinished):
            awaited |= {"resume"}
        if self.phase in (Phase.CHOOSING, Phase.SEATING):
            awaited |= {"game_named", "choose", "ordinal"} if self.phase == Phase.CHOOSING else {"seated", "usual"}
        return Listening(
            self.grammar, game.patience() if game and in_play else None, self.phase == Phase.SEATING, awaited
        )

    def would_take(self, reading: Reading, at: float) -> bool:
        """Whether a typed line with this reading would be taken now, and do more than end a pause."""
        return routing.would_take(self, Move(reading, at, at, addressed=True, typed=True))

    def help_lines(self) -> list[Line]:
        """How the game is played, and what can be said now."""
        return guidance.help_lines(self)

    def likely_says(self) -> list[Say]:
        """What it may soon say, in the forms that it will then take, most urgent first."""
        lines = self.game.likely_lines() if self.sitting and not self.forming else []
        coming = [(likely, self.compere.coming(likely.key, FORMS_AHEAD)) for likely in lines]
        return [Say(likely, form=forms[n]) for n in range(FORMS_AHEAD) for likely, forms in coming if forms[n:]]

    def _time_out(self, at: float) -> Reply:
        move = Move(Reading(TIMEOUT), at, at)
        now = at + 1e-6  # Deadlines are rounded.
        if timers.question_due(self) <= now:
            assert self.question is not None
            self.last_said = [say for say in self.last_said if say.line is not self.question.say.line]
            waiting, self.question, self.choices = self.question.waiting, None, []
            routing.ask_in_turn(self, move, waiting)
        elif timers.game_due(self) <= now:
            self.clock = None
            if not self.hears:
                self.game.heard_sound()
            routing.fire_game(self, move)
            if move.wants_pause:
                self.fire(rows.TABLE_SILENT, move)
        elif timers.interest_due(self) <= now:
            self.fire(TIMEOUT, move)
        return self._reply(move)

    def _note_spoken(self, event: Spoken) -> None:
        self.quiet_since = event.at
        if event.say.timed:
            self.clock = event.at
        if self.question and event.say.line is self.question.say.line:
            self.question.asked_at = event.at
        if event.say.line is self.undo_answer[0]:
            self.undo_answer = (None, event.at)
        if self.current:
            self.game.spoken(event.say, event.at)

    def _hear(self, heard: Heard) -> Reply:
        if self.current:
            self.game.heard_sound()
        addressed = heard.addressed or (self.attentive and heard.began <= self.quiet_since + ATTENTION)
        self.attentive &= heard.text is None
        text, readings = heard.text or "", map(self._chosen, heard.readings)
        moves = [Move(reading, heard.began, heard.ended, addressed, heard.typed, text) for reading in readings]
        if self.phase == Phase.ASLEEP:
            return self._stir(heard, moves)
        self.dozing &= not addressed
        if taken := routing.take(self, moves):
            return self._reply(taken, taken.reading.intent)
        return self._fail_to_understand(heard, addressed)

    def _stir(self, heard: Heard, moves: list[Move]) -> Reply:
        """Asleep, it takes no move: only its name, a command to the party, or « on reprend » wakes it."""
        waking = Move(Reading(rows.WOKEN), heard.began, heard.ended)
        self.fire(rows.WOKEN, waking)
        for move in moves:
            if move.reading.intent not in {*MERE_ANSWERS, "introduce"} and routing.obey(self, move, with_game=False):
                return self._reply(move, move.reading.intent)
        if heard.addressed and not heard.typed:
            waking.say("party.awake")
        else:
            self.fire(rows.DOZED, waking)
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
            routing.fire_game(self, move)
        if move.says or not addressed:
            return self._reply(move)
        understood = any(not reading.unsure and reading.intent not in MERE_ANSWERS for reading in heard.readings)
        move.explain("party.not_now" if understood else "party.not_understood")
        guidance.reprompt(self, move)
        return Reply(self.compere.word(move.says))  # « Répète » still repeats what came before.

    def _chosen(self, reading: Reading) -> Reading:
        """What « le deuxième » or « le dernier » stands for, among the things that the host has just named."""
        place = reading.number("number") or (2 if reading.has("other") else len(self.choices))
        if reading.intent != "ordinal" or not 0 < place <= len(self.choices):
            return reading
        return replace(self.choices[place - 1], unsure=reading.unsure, rest=reading.rest)

    def _reply(self, move: Move, intent: str | None = None) -> Reply:
        says = self.compere.word(move.says)
        if any(say.timed for say in says):
            self.clock = None
        if says and intent != "wake":
            self.last_said = [say for say in says if not say.remark]
        reply = Reply(says, intent, self.erasing, self.new_volume, self.renamed)
        self.erasing, self.new_volume, self.renamed = False, None, []
        return reply
