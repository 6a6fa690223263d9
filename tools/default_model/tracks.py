"""The tracks that the model learns: model-labelled, from phonetic targets, video and sensors."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d

from streamaai.kernels import Doubles, Floats
from streamaai.mouth.geometry import CHANNELS, measure
from streamaai.phonetics import articulation
from streamaai.training.augmentation import rows_at
from tools.default_model.clips import Clip
from tools.default_model.probes import Probe, probe_inputs, sensor_examples
from tools.default_model.states import PARTS, distance_from_speech
from tools.default_model.teacher import on_frames
from tools.default_model.video import read_video

_FITTED_CLIPS = 500  # of each kind; more change nothing
_TABLE_RIDGE, _VIDEO_RIDGE, _SENSOR_RIDGE = 3.0, 0.5, 3.0
# Shares of a track. The table keeps the contacts and postures that a linear probe blurs.
_TABLE_SHARE = 0.3
_SENSOR_SHARE = 0.6
_VIDEO_SHARES = {"gap": 0.6, "ul_y": 0.25, "ul_x": 0.2}
_JAW_FREEDOM = 0.3  # of the tongue's movement with the jaw, which the table overstates
_EXPANSION = 1.1  # gives back what least squares takes from the movements' size
_SETTLING = 30  # frames, in which a pause takes the mouth most of the way to rest

_UL_X, _UL_Y, _LL_Y, _LI_Y = map(CHANNELS.index, ("ul_x", "ul_y", "ll_y", "li_y"))
_TONGUE = slice(CHANNELS.index("tt_x"), None)


class Labels:
    """Each clip's (frames, channels) in mm. Closures overshoot; the model's anatomy stops them."""

    def __init__(self, clips: list[Clip], sensor_corpora: Sequence[Path] = ()) -> None:
        self._centres = _speaker_centres(clips)
        readers, filmed = (_sample(clips, group) for group in ("readers", "lips"))
        inputs, tables = list(map(self._inputs, readers)), list(map(_table_tracks, readers))
        probes = [
            Probe.fit(zip(inputs, tables, strict=True), _TABLE_RIDGE),
            Probe.fit(((self._inputs(each), _video(each)) for each in filmed), _VIDEO_RIDGE),
        ]
        if sensor_corpora:
            probes.append(Probe.fit(sensor_examples(sensor_corpora), _SENSOR_RIDGE))
        speech = np.concatenate([each.states >= PARTS for each in readers])
        table, spoken = np.concatenate(tables)[speech], np.concatenate(inputs)[speech]
        self._mean = table.mean(axis=0)
        self._weights = _blend(np.cov(spoken[::4].T), table, *(each.weights for each in probes))
        moving = [self._moving(clip) for clip in clips]
        pauses = [
            own[distance_from_speech(clip.states) > _SETTLING / 2]
            for clip, own in zip(clips, moving, strict=True)
            if clip.utterance.group in ("readers", "languages")
        ]
        self.rest = np.concatenate(pauses).mean(axis=0, dtype=np.float64)
        self.positions = [
            self._settled(own, distance_from_speech(clip.states))
            for clip, own in zip(clips, moving, strict=True)
        ]

    def at(self, clip: int, source: Doubles, outside: Doubles) -> Floats:
        """For a drawn example."""
        return self._settled(rows_at(self.positions[clip], source), 2 * np.abs(outside))

    def _settled(self, positions: Floats, distance: Doubles) -> Floats:
        kept = np.exp(-distance / _SETTLING)[:, None]
        return (self.rest + (positions - self.rest) * kept).astype(np.float32)

    def _inputs(self, clip: Clip) -> Floats:
        return probe_inputs(clip.rows, self._centres[clip.utterance.speaker], len(clip.states))

    def _moving(self, clip: Clip) -> Floats:
        probed = self._mean + _EXPANSION * (self._inputs(clip) @ self._weights)
        table = self._mean + _EXPANSION * (_table_tracks(clip) - self._mean)
        is_trusted = [each.trusted and each.phone != "SIL" for each in clip.segments]
        lengths = [each.frames for each in clip.segments]
        trust = gaussian_filter1d(np.repeat(is_trusted, lengths).astype(np.float32), 2)
        # In other languages the phones are only the nearest English ones.
        shares = np.outer(trust, np.full(len(CHANNELS), _TABLE_SHARE * bool(clip.utterance.words)))
        shares[:, [_UL_Y, _LL_Y]] = (
            trust * np.interp(measure("gap", table.astype(np.float64)), (-2, 1), (1, 0))
        )[:, None]
        return (probed + shares * (table - probed)).astype(np.float32)


def _blend(
    covariance: Doubles,
    table: Floats,
    from_table: Floats,
    video: Floats,
    sensors: Floats | None = None,
) -> Floats:
    """One probe from them all, with the table's spread. covariance is the inputs', in speech."""

    def standardised(weights: Doubles | Floats) -> Doubles:
        return weights / np.sqrt((weights * (covariance @ weights)).sum(axis=0) + 1e-12)

    def mixed(own: Doubles | Floats, other: Doubles | Floats, share: float) -> Doubles:
        return standardised((1 - share) * standardised(own) + share * standardised(other))

    weights, spread = standardised(from_table), table.std(axis=0)
    jaw = weights[:, _LI_Y]
    weights[:, _TONGUE] -= _JAW_FREEDOM * np.outer(jaw, jaw @ covariance @ weights[:, _TONGUE])
    gap = mixed(from_table[:, _UL_Y] - from_table[:, _LL_Y], video[:, 0], _VIDEO_SHARES["gap"])
    weights[:, _UL_Y] = mixed(weights[:, _UL_Y], video[:, 1], _VIDEO_SHARES["ul_y"])
    weights[:, _UL_X] = mixed(weights[:, _UL_X], -video[:, 2], _VIDEO_SHARES["ul_x"])
    weights[:, _LL_Y] = (
        spread[_UL_Y] * weights[:, _UL_Y] - measure("gap", table.astype(np.float64)).std() * gap
    )
    if sensors is not None:
        weights = mixed(weights, sensors, _SENSOR_SHARE)
    return (standardised(weights) * spread).astype(np.float32)


def _sample(clips: list[Clip], group: str) -> list[Clip]:
    own = [each for each in clips if each.utterance.group == group]
    return own[:: -(-len(own) // _FITTED_CLIPS)]


def _speaker_centres(clips: list[Clip]) -> dict[str, Floats]:
    spoken: dict[str, list[Floats]] = defaultdict(list)
    for clip in clips:
        frames = np.flatnonzero(clip.states >= PARTS)[::4].astype(np.float64)
        spoken[clip.utterance.speaker].append(on_frames(clip.rows, frames))
    return {
        speaker: (rows := np.concatenate(own)).sum(axis=0) / np.float32(max(len(rows), 1))
        for speaker, own in spoken.items()
    }


def _table_tracks(clip: Clip) -> Floats:
    return articulation.tracks([articulation.Segment(*each[:3]) for each in clip.segments])


def _video(clip: Clip) -> Doubles:
    return read_video(clip.utterance.audio, len(clip.states), ("lip_aperture", "ul_y", "lip_width"))
