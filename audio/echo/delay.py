"""Finds the host's own waveform in what the microphone heard, by whitened cross-correlation (GCC-PHAT)."""

import numpy as np

from audio.echo.tracks import Played
from audio.sound import RATE, Samples

MIN_DELAY = -round(0.25 * RATE)  # Devices misreport their delays, so an echo may seem to come first.
MAX_DELAY = round(3.5 * RATE)  # A networked speaker or a television.
BAND = (200, 4000)  # Hertz: where small speakers and both voices have power.
MIN_CORRELATION = 0.2  # 1 for a pure copy, about 0.5 across a room, and 0.05 for a second of unrelated speech.
USUAL_SHARE = 0.6  # Of the best correlation: with that much, the delay already in use is kept.
MIN_SIGNIFICANCE = 14  # Correlation times the root of the samples compared: more than chance gives a short sound.
BLOCK = 256


def find_echo(heard: Samples, position: int, played: Played, usual: int | None = None) -> float | None:
    """The delay in samples at which `heard`, which starts at `position`, repeats what was played, if it does."""
    reference = played.read(position - MAX_DELAY, MAX_DELAY - MIN_DELAY + len(heard))
    scores = _correlation(heard, reference, _fast_length(len(reference)))[: MAX_DELAY - MIN_DELAY + 1]
    correlation, delay = _measure(heard, position, played, MAX_DELAY - int(np.abs(scores).argmax()))
    if usual is not None:  # Cues and cards repeat, so other delays often fit as well as the true one.
        as_usual = _measure(heard, position, played, usual)
        correlation, delay = as_usual if as_usual[0] > USUAL_SHARE * correlation else (correlation, delay)
    compared = _shared_length(heard, played.read(position - round(delay), len(heard)))
    return delay if correlation > MIN_CORRELATION and correlation * compared**0.5 > MIN_SIGNIFICANCE else None


def _shared_length(heard: Samples, reference: Samples) -> float:
    """In how many samples both have sound. Two voices that have only just begun are often alike, silence aside."""
    whole = len(heard) // BLOCK * BLOCK
    first, second = (sound[:whole].reshape(-1, BLOCK).std(axis=1, dtype=np.float64) for sound in (heard, reference))
    shared = first * second
    return BLOCK * float(shared.sum() ** 2 / (shared @ shared)) if shared.any() else 0.0


def _measure(heard: Samples, position: int, played: Played, delay: int) -> tuple[float, float]:
    """The correlation with that segment alone, whatever else was played, and its delay to a fraction of a sample."""
    close = np.abs(_correlation(heard, played.read(position - delay, len(heard)), _fast_length(len(heard))))
    before, peak, after = (float(close[index]) for index in (-1, 0, 1))
    curve = before - 2 * peak + after
    fraction = (before - after) / (2 * curve) if curve < 0 else 0.0
    return peak, delay - max(-1.0, min(1.0, fraction))


def _correlation(heard: Samples, reference: Samples, length: int) -> Samples:
    low, high = (hertz * length // RATE for hertz in BAND)
    # Faded at the ends, or two sounds cut at the same place would match by their clicks.
    steps = np.arange(len(heard), dtype=np.float32)
    faded = heard * np.minimum(1, np.minimum(steps, steps[::-1]) / 320)
    # The scale is divided out below. With none, numpy would transform in double precision, which is far slower.
    first, second = (np.fft.rfft(sound, length, norm="ortho")[low:high] for sound in (reference, faded))
    cross = first * second.conj()
    spectrum = np.zeros(length // 2 + 1, np.complex64)
    spectrum[low:high] = cross / (np.abs(cross) + 1e-12 / length)
    return (np.fft.irfft(spectrum, length) * (length / 2 / (high - low))).astype(np.float32)


def _fast_length(least: int) -> int:
    power = 1 << (least - 1).bit_length()
    return min(length for length in (power * 5 // 8, power * 3 // 4, power) if length >= least)
