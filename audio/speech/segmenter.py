"""Cuts the microphone's sound into stretches of speech."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from audio.sound import FRAME, RATE, Samples
from audio.speech.detector import Judgement, SpeechDetector

FRAME_SECONDS = FRAME / RATE

# In frames.
_LEAD = 10  # Kept from before speech is noticed.
_TAIL = 3  # Of clear silence, after which a stretch may be over and is worth decoding.
_GAP = 8  # Of silence, after which it is over.
_SHORTEST = 3  # Of speech. Less is a click.
_SURELY_SPEECH = 4
_AFTER_MASK = 5  # Speech that starts sooner after masked sound may have begun inside it.
_OVERLAP = 80  # Heard twice when talk is cut, so that a sentence across the cut is whole once.

# Of the stretch's loudest frame. The detector lags, so a frame this faint is silence whatever it says.
_FADED, _CLEAR_SILENCE = 0.012, 0.04
_ABOVE_ROOM = 1.9  # A stretch that is never this much louder than the room is part of it.


@dataclass(frozen=True, eq=False)
class Stretch:
    """Speech with no real pause in it."""

    sound: Samples
    began: float
    ended: float
    level: float  # How loud it is, in no unit.
    masked: bool = False  # It may have begun while the microphone was masked.
    cut_before: bool = False  # It is the rest of talk that went on too long.
    cut_after: bool = False  # The speaker had not finished.


class Listener:
    def __init__(self, longest: float) -> None:
        self._detector = SpeechDetector()
        self._longest = int(longest / FRAME_SECONDS)
        self._lead: deque[Samples] = deque(maxlen=_LEAD)
        self._frames: list[Samples] = []
        self._voiced: list[Judgement] = []
        self._loudest, self._ended = 0.0, -inf
        self._quiet = 0
        self._since_mask = _AFTER_MASK
        self._masked = self._cut = False
        self.began: float | None = None  # Of the stretch under way.
        self.tentative: Stretch | None = None  # The stretch under way, if the present silence turns out to end it.

    @property
    def speaking(self) -> bool:
        return len(self._voiced) >= _SHORTEST

    def silence(self, now: float) -> float:
        """Seconds since the last stretch, or 0 from the first frame of what may be the next."""
        return now - self._ended if self.began is None else 0.0

    def feed(self, frame: Samples, at: float, masked: bool = False) -> Stretch | None:
        """The stretch that this frame ends, if any."""
        if masked:
            if self._since_mask:
                self._detector.skip()
                self._lead.clear()
            self._since_mask = 0
            return self._end(cut=self._quiet == 0)
        self._since_mask += 1
        judged = self._detector.judge(frame, in_speech=self.began is not None)
        voiced = judged.voiced and judged.level > _FADED * self._loudest
        if voiced and self.began is None:
            self.began, self._masked = at, self._since_mask <= _AFTER_MASK
            self._frames = [*[np.zeros(FRAME, np.float32)] * (_LEAD - len(self._lead)), *self._lead]
        if self.began is None:
            self._lead.append(judged.sound)
            return None
        self._frames.append(judged.sound)
        if voiced:
            self._voiced.append(judged)
            self._loudest = max(self._loudest, judged.level)
            self._quiet, self._ended, self.tentative = 0, at + FRAME_SECONDS, None
            return self._cut_short() if len(self._frames) >= self._longest else None
        self._quiet += 1
        # In noise, a faint last syllable may still be going on.
        if self._quiet >= _TAIL and self.tentative is None and judged.level < _CLEAR_SILENCE * self._loudest:
            self.tentative = self._stretch()
        return self._end() if self._quiet >= _GAP else None

    def flush(self) -> Stretch | None:
        """The input has ended. What comes next has nothing to do with it."""
        stretch = self._end()
        self._detector.forget()
        self._lead.clear()
        self._since_mask, self._ended = _AFTER_MASK, -inf
        return stretch

    def _end(self, cut: bool = False) -> Stretch | None:
        if self.began is None:
            return None
        stretch = self.tentative or self._stretch(cut_after=cut)
        self._lead.clear()
        if self._since_mask and self._quiet:
            self._lead.extend(self._frames[-self._quiet :])
        self.began = self.tentative = None
        self._frames, self._voiced, self._loudest, self._cut = [], [], 0.0, False
        return stretch

    def _stretch(self, cut_after: bool = False) -> Stretch | None:
        if self.began is None or len(self._voiced) < _SHORTEST:
            return None
        level = sorted(frame.level for frame in self._voiced)[-_SHORTEST]
        stands_out = level > _ABOVE_ROOM * self._detector.room_level
        if not stands_out and sum(frame.sure for frame in self._voiced) < _SURELY_SPEECH:
            return None
        return Stretch(np.concatenate(self._frames), self.began, self._ended, level, self._masked, self._cut, cut_after)

    def _cut_short(self) -> Stretch | None:
        stretch = self._stretch(cut_after=True)
        kept = min(_OVERLAP, self._longest // 2)
        self._frames, self._voiced = self._frames[-kept:], self._voiced[-kept:]
        self.began, self._masked, self._cut = self._ended - kept * FRAME_SECONDS, False, True
        self._loudest = max(frame.level for frame in self._voiced)
        return stretch


def levelled(stretches: Sequence[Stretch]) -> Samples:
    """Their sounds, one after the other, as loud as a recogniser expects."""
    sound = np.concatenate([stretch.sound for stretch in stretches])
    return sound * np.float32(0.5 / max(float(np.abs(sound).max()), 1e-6))
