"""From sound to the spectrogram that Parakeet was trained on."""

from functools import cache

import numpy as np

from audio.sound import RATE, Samples

PEAK = 0.5
MARGIN = RATE // 10  # Of quiet, on each side: a word at the very edge gets lost.
DITHER = 1e-3
LEAD_IN_PEAK = 0.3  # Much louder, it would make the words seem background.
NO_SOUND: Samples = np.zeros(0, np.float32)
_BANDS, _FFT, _WINDOW, _HOP, _PREEMPHASIS = 128, 512, 400, 160, 0.97


def conditioned(sound: Samples, lead_in: Samples = NO_SOUND) -> Samples:
    """Each band is normalised over the whole sound, so digital silence, whose logarithm is vast, would flatten the
    words until none is heard. A faint hiss stands in for it, always the same, so that a sound has one result.
    """
    before = np.pad(_at_peak(lead_in, LEAD_IN_PEAK), (MARGIN, 0)) if len(lead_in) else lead_in
    levelled = np.concatenate([before, np.pad(_at_peak(sound, PEAK), MARGIN)])
    return np.asarray(levelled + DITHER * np.random.default_rng(0).standard_normal(len(levelled)), np.float32)


def rows_before(lead_in: Samples) -> int:
    """Those of the spectrogram to leave out. They end a little early, as a word may be written before it is heard."""
    return len(lead_in) // _HOP


def _at_peak(sound: Samples, peak: float) -> Samples:
    return sound * (peak / float(np.abs(sound).max(initial=1e-6)))


def spectrogram(sound: Samples) -> Samples:
    """A row for each 10 ms."""
    emphasised = np.pad(np.append(sound[0], sound[1:] - _PREEMPHASIS * sound[:-1]), _FFT // 2)
    frames = np.lib.stride_tricks.sliding_window_view(emphasised, _FFT)[::_HOP][: len(sound) // _HOP]
    window = np.pad(np.hanning(_WINDOW), (_FFT - _WINDOW) // 2).astype(np.float32)
    power = np.abs(np.fft.rfft(frames * window)) ** 2
    levels = np.log(np.einsum("tf,mf->tm", power, _mel_filters()) + 2**-24)  # A matrix product would wake BLAS.
    return np.asarray((levels - levels.mean(0)) / (levels.std(0, ddof=1) + 1e-5), np.float32)


@cache
def _mel_filters() -> Samples:
    """Slaney's: linear to 1 kHz, which is 15 mels, and logarithmic above. All have the same area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, band, [0, 2 / (band[2] - band[0]), 0]) for band in triangles], np.float32)
