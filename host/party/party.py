"""Takes events and gives replies. A reading goes to the open question, then the game, then the party."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from grammars.language import Language
from grammars.lines import Line, line
from grammars.reading import Doubt, Reading
from grammars.tree import Value
from host.events import Event, Heard, Listening, Reply, Say, Spoken, Timeout, WaitKind
from host.games.base import Options
from host.machine import TIMEOUT, Move, QuestionError, RefusalError
from host.party import seating, table
from host.party.sitting import Sitting
from host.party.state import Memory, Phase, Question, State

ATTENTION = 6.0  # Seconds after « Troubadour » alone in which a sentence counts as addressed.
LOSES_INTEREST = 180.0  # With no game under way, it then needs its name again.
NEEDS_NAME = (Phase.IDLE, Phase.PAUSED, Phase.ASLEEP)
ANSWERS = {"yes": frozenset({"yes", "no"}), "player": frozenset({"players"}), "number": frozenset({"number"})}
CORRECTIONS = frozenset({"set_score", "remove"})  # Still taken once a game has been stopped.
MERE_ANSWERS = frozenset({"bare_names", "unclear_name", "rename", "players", "number"})


class Party(State):
    """It reads no clock, and what it waits for follows from its state, so there is never a timer to cancel."""

    def __init__(
        self,
        language: Language,
        options: Mapping[str, Options],
        memory: Memory,
        seed: int | None = None,
        *,
        answers_only: bool = False,
    ) -> None:
        super().__init__(language, options, memory, seed)
        self._answers_only = answers_only  # It can never speak first, as behind a smart speaker.
        self.attach(table.ROWS)

    def open(
        self,
        at: float,
        *,
        game: str | None = None,
        players: list[str] | None = None,
        unfinished: Sitting | None = None,
        resume: bool = False,
    ) -> Reply:
        move = Move(Reading(table.OPENED), at, at, addressed=True, typed=True)
        self.quiet_since = at
        if game is not None:
            seating.open_table(self, move, self.new_sitting(game), players or [])
            return self._reply(move)
        self.early_names = players or []
        self.sitting = None if players else unfinished
        if resume and self.fire(table.REOPENED, move):
            move.explain("party.help_paused")
            return self._reply(move)
        if resume:
            move.say("party.nothing_to_resume")
        self.fire(table.OPENED, move)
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
        self.fire(table.SOUND_LOST, Move(Reading(table.SOUND_LOST), at, at))
        return Reply()

    def regain_sound(self, at: float) -> Reply:
        move = Move(Reading(table.SOUND_LOST), at, at)
        if self.phase != Phase.ASLEEP:
            move.say("party.sound_back")
        if self.phase == Phase.PAUSED and self.unfinished:
            move.explain("party.help_paused")
        return self._reply(move)

    @property
    def deadline(self) -> float | None:
        due = min(self._question_due(), self._game_due(), self._interest_due())
        return None if due == inf else round(due, 6)

    def listening(self) -> Listening:
        game = self.current.game if self.current else None
        grammar = self.language.grammar(game.id if game else None, tuple(game.seats) if game else ())
        in_play = game is not None and self.phase == Phase.PLAYING
        awaited = game.awaited() if game and in_play else frozenset()
        if self.question:
            awaited |= ANSWERS[self.question.wants]
        if self.phase in (Phase.CHOOSING, Phase.SEATING):
            awaited |= {"game_named", "choose"} if self.phase == Phase.CHOOSING else {"seated", "usual"}
        return Listening(grammar, game.patience() if game and in_play else None, self.phase == Phase.SEATING, awaited)

    def likely_lines(self) -> list[Line]:
        return self.game.likely_lines() if self.sitting and not self.forming else []

    def _question_due(self) -> float:
        return self.question.asked_at + self.question.lapse if self.question else inf

    def _game_due(self) -> float:
        if self.clock is None or self.phase not in table.AT_TABLE or not self.unfinished:
            return inf
        wait = self.game.wait()
        if wait is None:
            return inf
        confirming = self.question.move if self.question and self.question.wants == "yes" else None
        if confirming and not (confirming.typed and wait.kind == WaitKind.PACE):  # Typed lines never delay a card.
            return inf
        if self.phase == Phase.PAUSED and wait.kind != WaitKind.DRAMATIC:
            return inf
        if self._answers_only and wait.kind != WaitKind.PLAIN:
            return self.clock if wait.kind == WaitKind.DRAMATIC else inf
        return self.clock + wait.seconds

    def _interest_due(self) -> float:
        resting = self.phase in (Phase.IDLE, Phase.ASLEEP) or (self.phase in table.AT_TABLE and self.unfinished)
        return inf if resting or self._answers_only else self.quiet_since + LOSES_INTEREST

    def _time_out(self, at: float) -> Reply:
        move = Move(Reading(TIMEOUT), at, at)
        now = at + 1e-6  # Deadlines are rounded.
        if self._question_due() <= now:
            self.question = None
        elif self._game_due() <= now:
            self.clock = None
            self._fire_game(move)
            if move.wants_pause:
                self.fire(table.TABLE_SILENT, move)
        elif self._interest_due() <= now:
            self.fire(TIMEOUT, move)
        return self._reply(move)

    def _note_spoken(self, event: Spoken) -> None:
        self.quiet_since = event.at
        if event.say.timed:
            self.clock = event.at
        if self.question and event.say is self.question.say:
            self.question.asked_at = event.at
        if event.say is self.undo_answer[0]:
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
        for attempt in (self._answer, self._amend, self._obey):
            for move in moves:
                if attempt(move):
                    return self._reply(move, move.reading.intent)
        return self._fail_to_understand(heard, addressed)

    def _stir(self, heard: Heard, moves: list[Move]) -> Reply:
        """Asleep, it takes no move: only its name, a command to the party, or « on reprend » wakes it."""
        waking = Move(Reading(table.WOKEN), heard.began, heard.ended)
        self.fire(table.WOKEN, waking)
        for move in moves:
            if move.reading.intent not in {*MERE_ANSWERS, "introduce"} and self._obey(move, with_game=False):
                return self._reply(move, move.reading.intent)
        if heard.addressed and not heard.typed:
            waking.say("party.awake")
        else:
            self.fire(table.DOZED, waking)
        return self._reply(waking)

    def _fail_to_understand(self, heard: Heard, addressed: bool) -> Reply:
        if heard.text is None:
            return Reply()
        if self.phase == Phase.SEATING and not heard.typed and not heard.readings and len(heard.text.split()) == 1:
            move = Move(Reading("unclear_name"), heard.began, heard.ended)
            self._obey(move)
            return self._reply(move)
        if not addressed:
            return Reply()
        understood = any(reading.intent not in MERE_ANSWERS for reading in heard.readings)
        key = "party.not_now" if understood else "party.pardon" if self.hinted else "party.hint"
        self.hinted = key != "party.not_now" or self.hinted
        return Reply([Say(line(key), interruptible=True)])

    def _answer(self, move: Move) -> bool:
        question, intent = self.question, move.reading.intent
        if question is None:
            return False
        # « Annule » is about the move being asked about, not the one before it.
        declined = intent == "no" or (intent == "undo" and question.move.reading.intent != "resume")
        if not declined and intent not in ANSWERS[question.wants]:
            return False
        self.question = self.unmade = None
        if declined:
            if not (question.on_no and self.fire(question.on_no, move)):
                move.say("party.never_mind")
            return True
        asked = question.move
        again = replace(asked, says=move.says, ended=move.ended, addressed=True, label=None)
        if intent == "yes":
            again.confirmed = True
        else:
            again.reading = _completed(asked.reading, question.slot, move.reading)
        if not self._obey(again):
            move.say("party.not_now")
        return True

    def _amend(self, move: Move) -> bool:
        """After a move that was not made, « non, c'était Lili » and « y a une erreur » are about that one."""
        unmade, intent = self.unmade, move.reading.intent
        if unmade is None or intent not in ("correct", "mistake") or move.began > unmade.ended + Question.lapse:
            return False
        if intent == "mistake" and unmade.reading.intent != "pile":
            return False
        if intent == "correct" and not (unmade.reading.has("player") or unmade.reading.intent == "pile"):
            return False
        self.question = self.unmade = None
        if intent == "mistake":
            move.say("party.never_mind")
            return True
        slots = [slot for slot in unmade.reading.slots if slot[0] != "player"]
        slots += [("player", player) for player in move.reading.texts("player")]
        amended = Reading(unmade.reading.intent, tuple(slots))
        return self._obey(replace(unmade, reading=amended, says=move.says, ended=move.ended, label=None))

    def _obey(self, move: Move, with_game: bool = True) -> bool:
        intent = move.reading.intent
        if self.phase in NEEDS_NAME and not move.addressed and intent != "resume":
            return False
        for_game = with_game and self._game_takes(move)
        if not for_game and self.row_for(intent, move) is None:
            return False
        phase, question, said = self.phase, self.question, len(move.says)
        last_move = self.current.done[-1:] if self.current else []
        self.unmade = None
        try:
            _settle_doubt(move.reading)
            if for_game:
                self._play(move)
            else:
                self.fire(intent, move)
        except RefusalError as refusal:
            self.phase, self.unmade = phase, move if for_game else None
            move.says[said:] = [Say(refusal.line)]
            if isinstance(refusal, QuestionError):
                self.question = Question(move, refusal.wants, refusal.slot, move.says[-1])
            return True
        moved = last_move != (self.current.done[-1:] if self.current else [])
        if self.question is question and (moved or self.phase != phase):
            self.question = None
        return True

    def _game_takes(self, move: Move) -> bool:
        if self.current is None or (self.game.stopped and move.reading.intent not in CORRECTIONS):
            return False
        row = self.game.row_for(move.reading.intent, move)
        if row is None or (move.reading.intent == "teach" and move.reading.text("game") not in (None, self.game.id)):
            return False
        if self.phase == Phase.SEATING:
            return row.option
        return self.phase in table.AT_TABLE or (self.game.over and move.addressed)

    def _play(self, move: Move) -> None:
        intent = move.reading.intent
        row = self.game.row_for(intent, move)
        if self.phase == Phase.PAUSED and row is not None and row.flow:
            self.fire("resume", move)
            if intent != "start":
                return
            move.says.clear()  # No need to ask for the start that has just been given.
        self._fire_game(move)

    def _fire_game(self, move: Move) -> None:
        assert self.current is not None
        with self.current.attempt(move):
            self.game.fire(move.reading.intent, move)

    def _reply(self, move: Move, intent: str | None = None) -> Reply:
        if any(say.timed for say in move.says):
            self.clock = None
        if move.says and intent != "wake":
            self.last_said = list(move.says)
        erase, self.erasing = self.erasing, False
        return Reply(list(move.says), intent, erase)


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
