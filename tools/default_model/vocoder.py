"""A source-filter vocoder, which makes read speech whispered, shouted, sung, held or a child's."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import irfft, rfft

from streamaai.frontend.settings import ANALYSIS_RATE, FFT_SIZE, HOP, WINDOW
from streamaai.kernels import Doubles, Floats
from streamaai.training.augmentation import rows_at

HERTZ = np.fft.rfftfreq(FFT_SIZE, 1 / ANALYSIS_RATE)
_ORDER = 20
_PREEMPHASIS = 0.95
_LAG_WINDOW_HZ = 50  # widens the formants, so that they do not lock on to the harmonics
_PERIODS = slice(32, 240)  # samples: 67 to 500 Hz
_GRAIN = np.hanning(2 * HOP + 1)[:-1].astype(np.float32)  # its copies, a hop apart, sum to 1


@dataclass
class Voice:
    """What the vocoder is to say, frame by frame."""

    envelope: Floats  # (frames, bins): the natural logarithm of the amplitude
    voicing: Floats  # (frames, 1): 0 for noise, 1 for harmonics

    def at(self, frames: Doubles) -> Voice:
        return Voice(rows_at(self.envelope, frames), rows_at(self.voicing, frames))

    def warp(self, scale: float, first_formant_hz: float = 0) -> None:
        """Scales the formants, and raises those near 500 Hz by a further amount."""
        moved = scale * HERTZ + first_formant_hz * np.interp(HERTZ, (0, 400, 2500), (0, 1, 0))
        self.envelope = rows_at(self.envelope.T, np.interp(HERTZ, moved, np.arange(len(HERTZ)))).T

    def filter(self, hertz: tuple[float, ...], decibels: tuple[float, ...]) -> None:
        """Acts on the voiced frames."""
        gains = np.interp(HERTZ, hertz, decibels) * np.log(10) / 20
        self.envelope = self.envelope + self.voicing * gains.astype(np.float32)


def analyse(samples: Floats) -> Voice:
    """Linear prediction, on the front end's frames."""
    frames = sliding_window_view(samples, WINDOW)[::HOP] * np.hanning(WINDOW).astype(np.float32)
    power = np.abs(rfft(frames, 2 * FFT_SIZE)) ** 2 + np.float32(1e-12)
    plain = irfft(power)
    own = irfft(np.abs(rfft(np.hanning(WINDOW), 2 * FFT_SIZE)) ** 2)
    periodicity = (plain[:, _PERIODS] / plain[:, :1] / own[_PERIODS] * own[0]).max(axis=1)

    emphasis = np.abs(rfft([1, -_PREEMPHASIS], 2 * FFT_SIZE))
    lags = np.arange(_ORDER + 1)
    correlation = irfft(power * emphasis**2)[:, lags]
    correlation *= np.exp(-((2 * np.pi * _LAG_WINDOW_HZ * lags / ANALYSIS_RATE) ** 2) / 2)
    correlation[:, 0] *= 1 + 1e-6
    toeplitz = correlation[:, np.abs(lags[:-1, None] - lags[:-1])]
    predictor = np.linalg.solve(toeplitz, correlation[:, 1:, None])[..., 0]
    error = correlation[:, 0] - (predictor * correlation[:, 1:]).sum(axis=1)
    inverse = np.abs(rfft(np.column_stack([np.ones(len(frames)), -predictor]), FFT_SIZE))
    envelope = np.log(np.sqrt(error / own[0])[:, None] / inverse / emphasis[::2].clip(0.08))
    voicing = np.interp(periodicity, (0.35, 0.65), (0, 1))[:, None]
    return Voice(envelope.astype(np.float32), voicing.astype(np.float32))


def synthesise(voice: Voice, pitch: Doubles, breath: float, rng: np.random.Generator) -> Floats:
    """Samples whose frames are the voice's. Breath is the noise in a voiced frame at 4 kHz."""
    count = len(pitch)
    hertz = np.interp(np.arange((count + 1) * HOP) / HOP - 1, np.arange(count), pitch)
    harmonics = np.floor(ANALYSIS_RATE / 2 / hertz)
    half_phase = np.pi * (hertz.cumsum() / ANALYSIS_RATE % 1) + 1e-9
    pulses = np.sin((2 * harmonics + 1) * half_phase) / np.sin(half_phase) - 1
    pulses /= np.sqrt(2 * harmonics)
    noise_share = np.maximum(1 - voice.voicing, (breath * HERTZ / 4000).clip(0, 1), dtype="f")
    margin = FFT_SIZE // 2 - HOP  # room for the filter's response on either side

    def spectra(source: Doubles | Floats) -> np.ndarray:
        grains = sliding_window_view(source.astype(np.float32), 2 * HOP)[::HOP] * _GRAIN
        return rfft(np.pad(grains, ((0, 0), (margin, margin))))

    mixed = spectra(pulses) * np.sqrt(1 - noise_share**2)
    mixed += spectra(rng.standard_normal(len(pulses), np.float32)) * noise_share
    grains = np.pad(irfft(mixed * np.exp(voice.envelope)), ((0, 0), (0, 4 * HOP - FFT_SIZE)))
    hops = np.zeros((count + 3, HOP), np.float32)
    for part in range(4):
        hops[part : part + count] += grains[:, part * HOP : (part + 1) * HOP]
    start = (FFT_SIZE - WINDOW) // 2
    return hops.ravel()[start : start + (count - 1) * HOP + WINDOW]
