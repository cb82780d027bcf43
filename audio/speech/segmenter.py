"""Cuts the microphone's sound into segments: speech with no pause in it, and no jump to a much nearer voice."""

from collections import deque
from dataclasses import dataclass
from math import inf

from audio.sound import FRAME, RATE, Samples
from audio.speech.detector import SURE, Judgement, SpeechDetector
from audio.speech.pitch import median_pitch

FRAME_SECONDS = FRAME / RATE

# In frames.
LEAD = 10  # Kept from before speech is noticed.
FIRST_SILENCE = 2  # Of clear silence. The speech may be over, and an engine that needs all of it can start.
CLEAR_GAP, GAP = 4, 8  # Clear silence ends a segment sooner than noise, in which a faint syllable may go on.
ONE_WORD = 16  # Less speech than this gets the longer gap: the silence may be the « t » of « quatre ».
LAUGH_GAP = 3  # Clear silence that ends a sound which was never sure speech, however short: a call may follow at once.
MIN_SPEECH = 3  # Less is a click.
MIN_SURE = 4  # Of sure speech, in a segment that does not stand out from the room.
AFTER_MASK = 5  # Speech that starts sooner after masked sound may have begun inside it.
ONSET = 5  # A voice reaches its level within this.
OVERLAP = 60  # Heard twice when endless talk is cut, so that a sentence across the cut is whole once.
BACKGROUND = 90  # What came before a segment is remembered for this long.

# As a share of the segment's loudest frame.
CLEAR_SILENCE = 0.025
DISTANT = 0.22  # Sound that stays below this is not the speaker's.

MIN_ABOVE_ROOM = 1.9  # A segment that is never this much louder than the room is part of it.


@dataclass(frozen=True, eq=False)
class Segment:
    frames: list[Samples]
    began: float
    ended: float
    level: float  # How loud it is, in no unit.
    pitch: float | None = None  # Hertz.
    speech: float = 1.0  # The detector's mean probability that it is speech, and not a laugh or a cry.
    masked: bool = False  # Its start or its end may have been lost while the microphone was masked.
    cut: bool = False  # It is the rest of talk that went on too long, and overlaps the segment before.
    until_silence: int | None = None  # How many frames there were at its closing silence, if that was a clear one.

    @property
    def spoken(self) -> list[Samples]:
        return self.frames[: self.until_silence]


class Segmenter:
    """`frames` grows while a segment is under way, so that an engine can follow it."""

    def __init__(self, longest: float) -> None:
        self._detector = SpeechDetector()
        self._max_frames = int(longest / FRAME_SECONDS)
        self._recent: deque[Judgement] = deque(maxlen=BACKGROUND)
        self._since_mask = AFTER_MASK
        self._ended = -inf
        self._reset()

    def _reset(self) -> None:
        self.began: float | None = None  # Of the segment under way.
        self.frames: list[Samples] = []
        self.loudest = 0.0
        self._voiced: list[Judgement] = []
        self._background = 0.0
        self._quiet = self._silent = 0
        self._masked = self._cut = False

    @property
    def speaking(self) -> bool:
        return len(self._voiced) >= MIN_SPEECH

    @property
    def until_silence(self) -> int | None:
        """How many of `frames` there were when the speaker fell silent. None while they have not."""
        return len(self.frames) - self._silent + FIRST_SILENCE if self._silent >= FIRST_SILENCE else None

    def silence(self, now: float) -> float:
        """Seconds since the last segment, or 0 from the first frame of what may be the next."""
        return now - self._ended if self.began is None else 0.0

    def feed(self, frame: Samples, at: float, masked: bool = False) -> Segment | None:
        """The segment that this frame ends, if any. A new list then takes the place of `frames`."""
        if masked:
            if self._since_mask:
                self._detector.skip()
                self._recent.clear()
            self._since_mask = 0
            self._masked |= self._quiet == 0
            return self._end()
        self._since_mask += 1
        judged = self._detector.judge(frame, in_speech=self.began is not None)
        ended = None
        if judged.voiced and self._is_nearer(judged):
            ended = self._end()
            self._begin(at, ONSET)
        elif judged.voiced and self.began is None:
            self._begin(at, LEAD)
        self._recent.append(judged)
        return ended if self.began is None else self._extend(judged, at) or ended

    def flush(self) -> Segment | None:
        """The input has ended. What comes next has nothing to do with it."""
        segment = self._end()
        self._detector.forget()
        self._recent.clear()
        self._since_mask, self._ended = AFTER_MASK, -inf
        return segment

    def _is_nearer(self, judged: Judgement) -> bool:
        before = self._voiced[:-ONSET]
        return len(before) > ONSET and max(frame.full_level for frame in before) < DISTANT * judged.level

    def _begin(self, at: float, lead: int) -> None:
        self.began, self._masked = at, self._since_mask <= AFTER_MASK
        recent = list(self._recent)
        if lead == LEAD:  # The lead must not hold the last syllable of the segment before.
            lead = int(min(LEAD, (at - self._ended) / FRAME_SECONDS + 0.5))
        self.frames = [judged.sound for judged in recent[len(recent) - min(lead, len(recent)) :]]
        self._background = max((judged.level for judged in recent[:-ONSET] if judged.voiced), default=0.0)

    def _extend(self, judged: Judgement, at: float) -> Segment | None:
        self.frames.append(judged.sound)
        # The detector lags, and also hears distant talk, so a frame must stand out from both.
        is_silent = judged.full_level < CLEAR_SILENCE * self.loudest
        is_distant = judged.level <= self._background < DISTANT * self.loudest
        self._silent = self._silent + 1 if is_silent else 0
        if judged.voiced and not is_silent and not is_distant:
            self._voiced.append(judged)
            self.loudest = max(self.loudest, judged.level)
            self._quiet, self._ended = 0, at + FRAME_SECONDS
            return self._cut_short() if len(self.frames) >= self._max_frames else None
        self._quiet += 1
        return self._end() if self._quiet >= GAP or self._silent >= self._clear_gap() else None

    def _clear_gap(self) -> int:
        if self.speaking and all(frame.probability < SURE for frame in self._voiced):
            return LAUGH_GAP
        return CLEAR_GAP if len(self._voiced) >= ONE_WORD else GAP

    def _end(self) -> Segment | None:
        segment = None
        if self.began is not None and self.speaking:
            level = sorted(frame.level for frame in self._voiced)[-MIN_SPEECH]
            sure = sum(frame.probability >= SURE for frame in self._voiced)
            if level > MIN_ABOVE_ROOM * self._detector.room_level or sure >= MIN_SURE:
                pitch = median_pitch([frame.sound for frame in self._voiced])
                speech = sum(frame.probability for frame in self._voiced) / len(self._voiced)
                segment = Segment(
                    self.frames,
                    self.began,
                    self._ended,
                    level,
                    pitch,
                    speech,
                    self._masked,
                    self._cut,
                    self.until_silence,
                )
        self._reset()
        return segment

    def _cut_short(self) -> Segment | None:
        kept = min(OVERLAP, self._max_frames // 2)
        frames, voiced = self.frames[-kept:], self._voiced[-kept:]
        segment = self._end()
        self.began, self.frames, self._voiced, self._cut = self._ended - kept * FRAME_SECONDS, frames, voiced, True
        self.loudest = max(frame.level for frame in voiced)
        return segment
