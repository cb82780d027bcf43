"""Takes events and gives replies."""

from collections.abc import Mapping
from math import inf

from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.parsing.reading import Reading
from grammars.replies import line
from host.events import Event, Heard, Listening, Reply, Say, Spoken, Timeout
from host.games.base import Options
from host.machine import NOT_UNDERSTOOD, TIMEOUT, Move
from host.party import routing, rows, seating, timers
from host.party.sitting import Sitting
from host.party.state import Memory, NameCheck, Phase, State

ATTENTION = 6.0  # Seconds after « Troubadour » alone in which a sentence counts as addressed.
FORMS_AHEAD = 2  # Calls come in bursts, which leave no time to render between two.
MERE_ANSWERS = frozenset({"bare_names", "unclear_name", "rename", "players", "number"})


class Party(State):
    """It reads no clock, and what it waits for follows from its state, so there is never a timer to cancel."""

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
        self.attach(rows.ROWS)

    def open(
        self,
        at: float,
        *,
        game: str | None = None,
        players: list[str] | None = None,
        unfinished: Sitting | None = None,
        resume: bool = False,
    ) -> Reply:
        move = Move(Reading(rows.OPENED), at, at, addressed=True, typed=True)
        self.quiet_since = at
        if game is not None:
            seating.open_table(self, move, self.new_sitting(game), players or [])
            return self._reply(move)
        self.early_names = players or []
        self.sitting = None if players else unfinished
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
        grammar = grammar_for(self.language, game.id if game else None, tuple(game.seats) if game else ())
        in_play = game is not None and self.phase == Phase.PLAYING
        awaited = game.awaited() if game and in_play else frozenset()
        if self.question:
            awaited |= routing.ANSWERS[self.question.wants]
        if self.phase in (Phase.CHOOSING, Phase.SEATING):
            awaited |= {"game_named", "choose"} if self.phase == Phase.CHOOSING else {"seated", "usual"}
        return Listening(grammar, game.patience() if game and in_play else None, self.phase == Phase.SEATING, awaited)

    def likely_says(self) -> list[Say]:
        """What it may soon say, in the forms that it will then take, most urgent first."""
        lines = self.game.likely_lines() if self.sitting and not self.forming else []
        coming = [(likely, self.compere.coming(likely.key, FORMS_AHEAD)) for likely in lines]
        return [Say(likely, form=forms[n]) for n in range(FORMS_AHEAD) for likely, forms in coming if forms[n:]]

    def _time_out(self, at: float) -> Reply:
        move = Move(Reading(TIMEOUT), at, at)
        now = at + 1e-6  # Deadlines are rounded.
        if timers.question_due(self) <= now:
            self.question = None
        elif timers.game_due(self) <= now:
            self.clock = None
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
        moves = [Move(reading, heard.began, heard.ended, addressed, heard.typed) for reading in heard.readings]
        if self.phase == Phase.ASLEEP:
            return self._stir(heard, moves)
        for attempt in (routing.answer, routing.amend, routing.obey):
            for move in moves:
                if attempt(self, move):
                    return self._reply(move, move.reading.intent)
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
        if self.phase == Phase.SEATING and not heard.typed and not heard.readings and len(heard.text.split()) == 1:
            move = Move(Reading("unclear_name"), heard.began, heard.ended)
            routing.obey(self, move)
            return self._reply(move)
        move = Move(Reading(NOT_UNDERSTOOD), heard.began, heard.ended, addressed, heard.typed)
        if self.phase == Phase.PLAYING and self.unfinished and self.game.may(NOT_UNDERSTOOD, move):
            routing.fire_game(self, move)
            if move.says:
                return self._reply(move)
        if not addressed:
            return Reply()
        understood = any(reading.intent not in MERE_ANSWERS for reading in heard.readings)
        key = "party.not_now" if understood else "party.pardon" if self.hinted else "party.hint"
        self.hinted = key != "party.not_now" or self.hinted
        return Reply([Say(line(key), interruptible=True)])

    def _reply(self, move: Move, intent: str | None = None) -> Reply:
        if any(say.timed for say in move.says):
            self.clock = None
        says = self.compere.word(move.says)
        if says and intent != "wake":
            self.last_said = [say for say in says if not say.remark]
        erase, self.erasing = self.erasing, False
        return Reply(says, intent, erase)
