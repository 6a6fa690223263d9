"""What the encoder is to say of each excerpt, in its own voice and in others."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from streamaai.frontend.features import extract_features
from streamaai.frontend.settings import ANALYSIS_RATE
from streamaai.inference.encoder import ENCODER_FRONT_END
from streamaai.kernels import Floats
from streamaai.model.model import Model
from streamaai.mouth.geometry import CHANNELS
from streamaai.progress import Progress, counted
from streamaai.storage.shelf import Lazy, shelve
from streamaai.training.excerpts import SAMPLED_FRAMES, Excerpt, at_most
from streamaai.training.material import Material


class Lesson(NamedTuple):
    samples: Floats
    positions: Floats
    states: Floats  # the starting model's posteriors
    typical: Floats  # the positions of any other voice that made these sounds; or no columns
    speaker: Floats  # 1 for its own among the speakers to be told apart; or empty


def trust_in(material: Material) -> float:
    """The corpus's share in what is said of other voices.

    Much of what sensors show is one person's own, so the starting model counts as one more speaker.
    """
    speakers = len(set(material.speakers))
    return speakers / (speakers + 1)


def lessons_of(
    material: Material, start: Model, any_voice: bool, progress: Progress
) -> Sequence[Lesson]:
    names, trust = np.unique(material.speakers), trust_in(material)

    def lesson_of(number: int) -> Lesson:
        assert start.encoder
        samples, positions = excerpt = material.excerpts[number]
        log_mel = extract_features(ENCODER_FRONT_END, samples, ANALYSIS_RATE)
        # Imitating the starting model's phones keeps them, and guards against overfitting.
        states, _ = start.encoder.encode(log_mel, len(start.encoder.look_aheads))
        typical, speaker = positions[:, :0], np.empty(0, np.float32)
        if any_voice:  # the starting model gets its share later, in the weights
            positions = typical = _typical(excerpt, start, 1)
        elif material.normalisation:
            typical = _typical(excerpt, start, trust)
            speaker = (names == material.speakers[number]).astype(np.float32)
        return Lesson(samples, positions, states, typical, speaker)

    numbers = range(len(material.excerpts))
    return shelve(map(lesson_of, counted(numbers, "Listening", progress)), Lesson)


def typical_excerpts(material: Material, start: Model, seed: int) -> Sequence[Excerpt]:
    """With the tracks of any voice, spread as widely as the measured ones so that lips close."""
    trust = trust_in(material)
    sample = at_most(material.excerpts, SAMPLED_FRAMES, seed)
    measured = np.concatenate([each.positions for each in sample])
    typical = np.concatenate([_typical(each, start, trust) for each in sample])
    centre = np.nanmean(typical, axis=0)
    gain = np.nanstd(measured, axis=0) / np.maximum(np.nanstd(typical, axis=0), 1e-3)

    def widened(excerpt: Excerpt) -> Excerpt:
        positions = centre + gain * (_typical(excerpt, start, trust) - centre)
        return Excerpt(excerpt.samples, positions.astype(np.float32))

    return Lazy(widened, material.excerpts)


def _typical(excerpt: Excerpt, start: Model, trust: float) -> Floats:
    """The starting model's estimates, moved that share of the way to the measured movements.

    Their mean stays the model's, as an excerpt's own is mostly a habit or a sensor's slip.
    """
    samples, positions = excerpt
    estimates = start.invert(samples, ANALYSIS_RATE, lag_ms=150, compensation="none").position
    typical = positions.copy()
    typical[:, : len(CHANNELS)] = start.mouth.position(estimates)
    gaps = np.ma.masked_invalid(positions - typical)
    typical += trust * (gaps - gaps.mean(axis=0)).filled(np.nan)
    return typical
