"""Speaker normalisation: each speaker's tracks, brought into the standard mouth."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from streamaai.kernels import Doubles, Floats
from streamaai.mouth.geometry import CHANNELS
from streamaai.mouth.standard import SpeakerCoordinates, following, standard_moments


class Movements(NamedTuple):
    """How one speaker's channels move in speech."""

    channels: tuple[str, ...]
    mean: Doubles
    covariance: Doubles

    @classmethod
    def of(cls, channels: tuple[str, ...], positions: Floats) -> Movements:
        """From (frames, channels). A stuck sensor is as good as none."""
        known = np.ma.masked_invalid(positions.astype(np.float64))
        moving = np.flatnonzero(known.std(axis=0).filled(0) > 1e-4)
        mean = known.mean(axis=0).data[moving]
        # With a dropout at the mean, the correlations are a little low, but always possible.
        offsets = (known[:, moving] - mean).filled(0) / np.sqrt(known.count(axis=0)[moving])
        return cls(tuple(channels[each] for each in moving), mean, offsets.T @ offsets)

    @property
    def spread(self) -> Doubles:
        return np.sqrt(np.diag(self.covariance))

    def columns(self, names: Iterable[str]) -> list[int]:
        return [self.channels.index(name) for name in names]


@dataclass(frozen=True, eq=False)
class _Map:
    own: Movements
    columns: list[int]  # of its channels, among the model's
    weights: Doubles  # (own channels, all), from z-scores to z-scores


class Normalisation:
    """Each channel gets the standard mean and spread, and an absent one follows the rest.

    The model has the twelve standard channels, and any others that some speaker has.
    """

    def __init__(self, speakers: Mapping[str, Movements]) -> None:
        standard = Movements(CHANNELS, *standard_moments())
        measured = dict.fromkeys(name for each in speakers.values() for name in each.channels)
        self.channels = tuple(dict.fromkeys([*CHANNELS, *measured]))
        sizes, origins = zip(
            *(self._placement(x, standard) for x in speakers.values()), strict=True
        )
        # (mean or spread, speakers, channels): each speaker's own, in the standard mouth's place.
        moments = np.full((2, len(speakers), len(self.channels)), np.nan)
        self._maps = {}
        for row, (name, own) in enumerate(speakers.items()):
            columns = [self.channels.index(each) for each in own.channels]
            moments[:, row, columns] = own.mean - origins[row][columns], own.spread
            self._maps[name] = _Map(own, columns, self._weights(own, speakers.values(), standard))
        size = np.array(sizes)[:, None]
        others = np.nanmean((moments / size)[..., len(CHANNELS) :], axis=1)
        self._mean, self._spread = np.hstack([[standard.mean, standard.spread], others])
        scale = np.where(np.isnan(moments[1]), size, moments[1] / self._spread)
        offset = np.array(origins) + np.nan_to_num(moments[0] - scale * self._mean)
        self.coordinates = SpeakerCoordinates(tuple(speakers), offset, scale)

    def __call__(self, speaker: str, positions: Floats) -> Floats:
        """(frames, the speaker's channels) to (frames, all channels)."""
        own = self._maps[speaker]
        z = (positions - own.own.mean) / own.own.spread
        whole = z @ own.weights
        whole[:, own.columns] = z  # so that a dropout stays in its own channel
        return (self._mean + self._spread * whole).astype(np.float32)

    def _placement(self, own: Movements, standard: Movements) -> tuple[float, Doubles]:
        """The size of a speaker's movements, and where the standard origin is on each channel's
        axis. These place the channels that only one of the two has."""
        shared = [name for name in own.channels if name in CHANNELS]
        here, there = own.columns(shared), standard.columns(shared)
        size = own.spread[here].sum() / standard.spread[there].sum() if shared else 1.0
        gaps = own.mean[here] - size * standard.mean[there]
        along = np.array([[a[-1] == b[-1] for b in shared] for a in self.channels], float)
        return size, along @ gaps / np.maximum(along.sum(axis=1), 1)

    def _weights(
        self, own: Movements, speakers: Iterable[Movements], standard: Movements
    ) -> Doubles:
        """An absent channel follows as it does in the likest speaker who has it."""
        weights = np.zeros((len(own.channels), len(self.channels)))
        for column, name in enumerate(self.channels):
            having = [each for each in speakers if name in each.channels] or [standard]
            donor = max(having, key=lambda each: len({*each.channels} & {*own.channels}))
            shared = [each for each in own.channels if each in donor.channels]
            correlation = donor.covariance / np.outer(donor.spread, donor.spread)
            fitted = following(correlation, donor.columns(shared))[:, donor.channels.index(name)]
            weights[own.columns(shared), column] = fitted
        return weights
