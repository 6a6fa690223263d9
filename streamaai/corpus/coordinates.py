"""Where recordings' sensors lie: whether in the same coordinates, and whether one has slipped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.ma import MaskedArray
from numpy.typing import NDArray

from streamaai.corpus.tracks import STANDARD_SENSORS, Tracks
from streamaai.kernels import Doubles, Integers

SCALE_RATIO = 2.5  # no two mouths' movements differ as much, so the units do
_LEAST_GAP = 6.0  # mm; no sound moves every sensor as far
_LEAST_SLIP = 2.0  # mm
_SLIP_T = 5.0  # standard errors; chance gives the best of a thousand cuts about 4
_SHORTEST_BLOCK = 4  # recordings


class Slip(NamedTuple):
    sensor: str
    row: int  # the first recording after it
    millimetres: float


@dataclass(frozen=True, eq=False)
class Survey:
    """Each recording's statistics, masked where a sensor is absent or never moves."""

    channels: tuple[str, ...]
    sensors: tuple[str, ...]
    means: MaskedArray  # (recordings, sensors, axes)
    variances: MaskedArray  # (recordings, sensors), summed over the axes
    seconds: Doubles  # (recordings,)

    @classmethod
    def of(cls, recordings: Iterable[Tracks | None]) -> Survey:
        """None stands for one that cannot be read."""
        found, seconds, channels = [], [], dict[str, None]()
        for tracks in recordings:
            found.append(_moments(tracks) if tracks else {})
            channels |= dict.fromkeys(tracks.channels if tracks else ())
            seconds.append(np.ptp(tracks.time) if tracks else 0)
        sensors = tuple(dict.fromkeys(name[:-2] for name in channels))
        table = np.full((len(found), len(sensors), 3, 2), np.nan)
        for row, each in zip(table, found, strict=True):
            for name, moments in each.items():
                row[sensors.index(name[:-2]), "xyz".index(name[-1])] = moments
        known = np.ma.masked_invalid(table)
        means, variances = known[..., 0], known[..., 1].sum(axis=2)
        return cls(tuple(channels), sensors, means, variances, np.array(seconds, float))

    def __getitem__(self, rows: Sequence[int] | Integers) -> Survey:
        return replace(
            self, means=self.means[rows], variances=self.variances[rows], seconds=self.seconds[rows]
        )

    def strangers(self) -> NDArray[np.bool_]:
        """The recordings in which every sensor lies far from where it does in a typical one."""
        if not (columns := self._telling()):
            return np.zeros(len(self.seconds), bool)
        means = self.means[:, columns]
        typical = _distances(means - np.ma.median(means, axis=0)).mean(axis=1).argmin()
        reach = np.ma.maximum(np.ma.median(self.variances[:, columns], axis=0) ** 0.5, _LEAST_GAP)
        return np.ma.filled((_distances(means - means[typical]) - reach).min(axis=1), 0) > 0

    def separation(self, groups: Sequence[Sequence[int]]) -> float:
        """How far apart two of the groups lie, as a root mean square, in standard deviations of
        the movement within a recording. It is the median sensor's, so one slip changes nothing."""
        columns = self._telling()
        groups = [rows for rows in groups if self.variances[rows][:, columns].count()]
        if len(groups) < 2:
            return 0.0
        centres = np.ma.stack([self.means[rows].mean(axis=0)[columns] for rows in groups])
        within = np.ma.stack([self.variances[rows].mean(axis=0)[columns] for rows in groups])
        between = 2 * centres.var(axis=0, ddof=1).sum(axis=1)
        sizes = np.ma.median(within / within.mean(axis=0), axis=1) ** 0.5
        if not between.count() or sizes.max() > SCALE_RATIO * sizes.min():
            return np.inf
        return float(np.ma.median(between / within.mean(axis=0)) ** 0.5)

    def slips(self) -> Iterator[Slip]:
        """Lasting steps in a sensor's place, from one recording to the next."""
        for column, sensor in enumerate(self.sensors):
            rows = np.flatnonzero(self.means[:, column].count(axis=1))
            places = np.ma.compress_cols(self.means[rows, column]) if len(rows) else np.empty(0)
            if len(rows) < 2 * _SHORTEST_BLOCK or not places.size:
                continue
            # Neighbours differ by what is said in them, and seldom by a slip.
            noise = np.median(np.square(np.diff(places, axis=0)).sum(axis=1)) / 2
            cuts = _change_points(places, noise)
            levels = [each.mean(axis=0) for each in np.split(places, cuts)]
            for cut, (before, after) in zip(cuts, pairwise(levels), strict=True):
                if (step := float(np.linalg.norm(after - before))) >= _LEAST_SLIP:
                    yield Slip(sensor, int(rows[cut]), step)

    def _telling(self) -> list[int]:
        """The standard sensors, if it has any: one that is fixed to the head may be the origin."""
        present = np.flatnonzero(self.variances.count(axis=0)).tolist()
        return [each for each in present if self.sensors[each] in STANDARD_SENSORS] or present


def _moments(tracks: Tracks) -> dict[str, tuple[float, float]]:
    known = (each[np.isfinite(each)] for each in tracks.position.T)
    return {
        name: (values.mean(), values.var())
        for name, values in zip(tracks.channels, known, strict=True)
        if len(values) and np.ptp(values)
    }


def _distances(offsets: MaskedArray) -> MaskedArray:
    return (offsets * offsets).sum(axis=-1) ** 0.5


def _change_points(places: Doubles, noise: float) -> list[int]:
    """Binary segmentation: cuts where the two sides' means differ most, while that is clear."""
    cuts, pending = [], [(0, len(places))]
    while pending:
        start, end = pending.pop()
        block, count = places[start:end], end - start
        before = np.arange(_SHORTEST_BLOCK, count - _SHORTEST_BLOCK + 1)
        sums = (block - block.mean(axis=0)).cumsum(axis=0)[before - 1]
        gains = np.square(sums).sum(axis=1) * count / (before * (count - before))
        if gains.max(initial=0) > _SLIP_T**2 * noise:
            cuts.append(cut := start + int(before[gains.argmax()]))
            pending += [(start, cut), (cut, end)]
    return sorted(cuts)
