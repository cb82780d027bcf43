"""Stands between the microphone and the ears: removes the host's echo, or marks the frames that hold it."""

import threading
from typing import Literal

import numpy as np

from audio.echo.canceller import HEADROOM, PARTITIONS, Canceller
from audio.echo.delay import MAX_DELAY, MIN_DELAY, find_echo
from audio.echo.onset import OnsetSearch
from audio.echo.residual import NOISE_FLOOR, ResidualMonitor, power
from audio.echo.tracks import Played, Recent
from audio.sound import FRAME, RATE, Samples

Mode = Literal["auto", "mask", "cancel", "hardware"]

MEMORY = 16  # Seconds of sound kept, in memory only.
USUAL_DELAY = round(0.3 * RATE)  # With the room's reverberation: what is masked until a delay has been measured.
REVERBERATION = round(0.15 * RATE)
CLOCK_SLACK = round(0.1 * RATE)
SEARCH_EVERY = 6 * FRAME
SEARCH_WINDOW = 20 * FRAME
SEARCHES_TO_GIVE_UP = 12
SEARCHES_TO_RELEARN = 6
LATE_START = round(0.5 * RATE)
ALIGNED = 1.0  # Samples, within which the canceller follows an echo by itself.
LOUD = 1e-5  # The power of a played frame that says something about the echo.


class EchoGuard:
    """Times are on one clock, the caller's. Any thread may call."""

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._lock = threading.Lock()
        self._played = Played()
        self._heard = Recent(1)
        self._passed = Recent(MEMORY)
        self._monitor = ResidualMonitor()
        self._canceller: Canceller | None = None
        self._origin = 0.0  # When the microphone's first sample was, by its latest frame.
        self._speaker_offset: int | None = None
        self._latest_at: float | None = None
        self._onset: OnsetSearch | None = None
        self._direct_current = 0.0
        self._misses = 0  # Searches in a row that found no echo where it was expected.
        self._failures = 0  # Searches in a row that found one that is not being removed.
        self._next_search = 0

    @property
    def delay(self) -> float | None:
        """Seconds from the speaker to the microphone, or None while no echo has been found."""
        canceller = self._canceller
        return canceller.delay / RATE if canceller else None

    @property
    def open(self) -> bool:
        """Whether players are heard while the host speaks."""
        return self._monitor.trusted if self._mode == "auto" else self._mode != "mask"

    def played(self, sound: Samples, position: int | None, at: float) -> None:
        """A sound at RATE starts at time `at`, `position` samples into the speaker's output. Again to shorten it.

        With no position, `at` is only a guess, and the sound is looked for in what the microphone hears.
        """
        with self._lock:
            self._onset = None
            if at == self._latest_at:
                self._played.cut_latest(len(sound))
                return
            self._latest_at, start = at, self._position(at)
            if position is not None:
                # Counted samples are exact and times are not, so times only matter when the two disagree by far.
                if self._speaker_offset is None or abs(start - position - self._speaker_offset) > CLOCK_SLACK:
                    self._speaker_offset = start - position
                    if self._canceller:
                        self._monitor.distrust()
                start = position + self._speaker_offset
            elif self._canceller and self._mode != "mask":
                # From the earliest that it could be, since the delay may have been measured on a sound that was late.
                latest = start + max(0, round(self._canceller.delay)) + LATE_START
                self._onset = OnsetSearch(sound, self._canceller.response, start + MIN_DELAY, latest)
            self._played.forget_before(start - MEMORY * RATE - MAX_DELAY)
            self._played.put(start, sound)

    def clean(self, frame: Samples, at: float) -> tuple[Samples, bool]:
        """The frame to listen to, and whether it is masked."""
        with self._lock:
            position = self._heard.end
            lost = self._position(at) - position
            if abs(lost) > CLOCK_SLACK:  # The microphone was away.
                self._played.shift(-lost)
                self._speaker_offset = None if self._speaker_offset is None else self._speaker_offset - lost
                self._onset = None
                self._monitor.distrust()
            self._origin = at - position / RATE
            self._direct_current += (float(frame.sum()) / FRAME - self._direct_current) * max(
                0.02, FRAME / (position + FRAME)
            )
            frame = frame - self._direct_current
            self._heard.append(frame)
            masked = False
            if self._mode != "hardware":
                frame, masked = self._clean(frame, position)
            self._passed.append(frame * 0 if masked else frame)
            return frame, masked

    def is_own_voice(self, began: float, ended: float) -> bool:
        """Whether what was let through between two times is a sound of the host's, however late it came back."""
        with self._lock:
            end = min(self._position(ended), self._passed.end)
            begin = max(self._position(began), end - MEMORY * RATE)
            if end - begin < FRAME or not self._played.overlaps(begin - MAX_DELAY, end - MIN_DELAY):
                return False
            sound = self._passed.read(begin, end - begin)
            # Only the loud segment: the rest of a late echo is masked or cancelled as soon as it is found.
            loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 8)
            if not len(loud) or loud[-1] - loud[0] < FRAME:
                return False
            return find_echo(sound[loud[0] : loud[-1]], begin + int(loud[0]), self._played) is not None

    def _position(self, at: float) -> int:
        return round((at - self._origin) * RATE)

    def _clean(self, frame: Samples, position: int) -> tuple[Samples, bool]:
        if self._onset and self._canceller:
            self._align(self._canceller, self._onset.follow(frame, position))
            self._onset = None if self._onset.is_settled else self._onset
        elif position >= self._next_search and not (self._canceller and self._monitor.trusted):
            self._search(position + FRAME)
        canceller = self._canceller
        delay = round(canceller.delay) if canceller else 0
        near = self._played.overlaps(position - USUAL_DELAY, position + FRAME)
        delayed = self._played.overlaps(position - delay - REVERBERATION, position - delay + 2 * FRAME)
        # A long delay may have been a single stray echo, so it does not lift the mask on the usual one.
        # Nor does the delay of a speaker that counts no samples, whose next sound may come sooner.
        is_exact = canceller and delay < USUAL_DELAY and self._speaker_offset is not None
        audible = delayed if is_exact else near or delayed or self._onset is not None

        if self._mode == "mask":
            return frame, audible
        if canceller and self._played.overlaps(position - delay - PARTITIONS * FRAME, position - delay + 2 * FRAME):
            rest, echo = canceller.cancel(frame, position)
            loud = power(self._played.read(position - delay, FRAME)) > LOUD
            was_trusted = self._monitor.trusted
            frame = rest * self._monitor.update(power(frame), power(echo), power(rest), canceller.expected_error, loud)
            if was_trusted and not self._monitor.trusted:
                canceller.raise_variance(0.05)
                self._failures = self._misses = 0
        elif not audible:
            self._monitor.note_room(frame)
        elif not canceller:
            # No echo has been found. There is none if the room stays as quiet after the host has begun.
            loud = min(power(self._played.read(position - back, FRAME)) for back in (0, USUAL_DELAY)) > LOUD
            self._monitor.update(power(frame), 0, power(frame), 0, loud)
        return frame, audible and not self.open

    def _align(self, canceller: Canceller, onset: float) -> None:
        """Moves the latest sound, not the delay: the one before it may still be ringing."""
        late = onset + HEADROOM - canceller.delay - self._played.latest_start
        if abs(late) > ALIGNED:
            self._played.move_latest(self._played.latest_start + round(late))
            canceller.move_to(canceller.delay + late - round(late))

    def _search(self, end: int) -> None:
        begin = end - SEARCH_WINDOW
        if not self._played.overlaps(begin - MAX_DELAY, end - 4 * FRAME):
            return
        canceller = self._canceller
        due = canceller is not None and self._played.overlaps(begin - canceller.delay, end - canceller.delay)
        self._next_search = end + SEARCH_EVERY
        usual = round(canceller.delay) if canceller else None
        heard = self._heard.read(begin, SEARCH_WINDOW)
        delay = find_echo(heard, begin, self._played, usual) if power(heard) > NOISE_FLOOR else None
        if delay is not None:
            self._misses = 0
            if canceller is None:
                self._start_cancelling(heard, begin, delay)
                return
            if abs(delay - canceller.delay) > 2:
                canceller.move_to(delay)
            self._failures += 1
            if self._failures % SEARCHES_TO_RELEARN == SEARCHES_TO_RELEARN - 1:
                canceller.raise_variance(1)
        elif due:
            self._misses += 1
            if self._misses == SEARCHES_TO_GIVE_UP:
                self._canceller = None

    def _start_cancelling(self, heard: Samples, begin: int, delay: float) -> None:
        reference = self._played.read(begin - round(delay), len(heard))
        self._canceller = Canceller(self._played, delay, power(heard) / (power(reference) + NOISE_FLOOR))
        self._monitor.distrust()
        self._failures = 0
        for start in range(0, len(heard) - FRAME, FRAME):  # A head start, on the sound that gave the delay.
            self._canceller.cancel(heard[start : start + FRAME], begin + start)
