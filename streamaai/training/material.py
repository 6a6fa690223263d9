"""From recordings to excerpts that all have the model's channels. They wait on disk."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from streamaai.corpus.recordings import Recording
from streamaai.corpus.speech import speech_frames
from streamaai.corpus.tracks import bridged
from streamaai.errors import StreamaaiError
from streamaai.frontend.settings import HOP, WINDOW, frame_count, frame_times
from streamaai.kernels import Floats
from streamaai.storage.shelf import shelve
from streamaai.training.excerpts import DELTA_REACH, SAMPLED_FRAMES, Excerpt
from streamaai.training.normalisation import Movements, Normalisation

LEAST_FRAMES = 200
_LONGEST_EXCERPT = 3000  # frames
_LEAST_EXCERPTS = 10
_LEAST_SHARE_OF_FRAMES = 0.2

_log = logging.getLogger(__name__)


class Material(NamedTuple):
    channels: tuple[str, ...]
    excerpts: Sequence[Excerpt]  # enough to hold some out
    speakers: list[str]  # of each excerpt
    recordings: int
    normalisation: Normalisation | None  # None for one speaker's own coordinates


class _Label(NamedTuple):
    """What stays in memory of a recording."""

    speaker: str
    channels: tuple[str, ...]
    frames: int


def prepare(recordings: Iterable[Recording], any_voice: bool = False) -> Material:
    """Several speakers are brought into the standard mouth, and with any_voice so is one."""
    known: dict[str, Counter[str]] = defaultdict(Counter)
    labels = []

    def on_frame_grid(recording: Recording) -> Excerpt:
        names, time = recording.tracks.channels, frame_times(0, frame_count(len(recording.samples)))
        positions = bridged(time, recording.tracks.at(time, names)).astype(np.float32)
        counts = np.isfinite(positions).sum(axis=0).tolist()
        known[recording.speaker].update(dict(zip(names, counts, strict=True)))
        labels.append(_Label(recording.speaker, names, len(time)))
        return Excerpt(recording.samples, positions)

    whole_recordings = shelve(map(on_frame_grid, recordings), Excerpt)
    is_standard = any_voice or len(known) > 1
    own = {name: _kept(known[name], f"{name}'s " * is_standard) for name in known}
    channels, normalisation = next(iter(own.values()), ()), None
    if is_standard:
        movements = {name: _movements(name, own[name], whole_recordings, labels) for name in own}
        own = {name: each.channels for name, each in movements.items()}
        normalisation = Normalisation(movements)
        channels = normalisation.channels
    total, whole = sum(label.frames for label in labels), 0
    longest = min(_LONGEST_EXCERPT, max(total // _LEAST_EXCERPTS, 20))
    speakers: list[str] = []

    def cut() -> Iterator[Excerpt]:
        nonlocal whole
        for (samples, positions), label in zip(whole_recordings, labels, strict=True):
            if not own[label.speaker]:
                continue
            positions = _columns(positions, label.channels, own[label.speaker])
            if normalisation:
                positions = normalisation(label.speaker, positions)
            whole += int(np.isfinite(positions).all(axis=1).sum())
            pieces = -(-len(positions) // longest)
            for frames in np.array_split(np.arange(len(positions)), pieces) if pieces else ():
                if len(frames) > 2 * DELTA_REACH and np.isfinite(positions[frames]).any():
                    heard = samples[frames[0] * HOP : frames[-1] * HOP + WINDOW]
                    speakers.append(label.speaker)
                    yield Excerpt(heard, positions[frames])

    excerpts = shelve(cut(), Excerpt)
    if whole < LEAST_FRAMES:
        raise StreamaaiError(
            f"only {whole / 100:.1f} s have audio and all sensors; training needs at least "
            f"{LEAST_FRAMES / 100:.0f} s, and a few minutes to be of use"
        )
    if whole < 0.9 * total:
        _log.warning("%.0f %% of frames lack a sensor", 100 - 100 * whole / total)
    return Material(channels, excerpts, speakers, len(labels), normalisation)


def _kept(known: Counter[str], whose: str) -> tuple[str, ...]:
    least = _LEAST_SHARE_OF_FRAMES * max(known.values(), default=0)
    for name in (name for name, count in known.items() if count <= least):
        _log.warning("%s%s: left out of the model, as it is missing from most frames", whose, name)
    return tuple(name for name, count in known.items() if count > least)


def _columns(positions: Floats, names: tuple[str, ...], wanted: tuple[str, ...]) -> Floats:
    """NaN for those that it lacks."""
    padded = np.pad(positions, ((0, 0), (0, 1)), constant_values=np.nan)
    return padded[:, [names.index(name) if name in names else -1 for name in wanted]]


def _movements(
    speaker: str, channels: tuple[str, ...], recordings: Sequence[Excerpt], labels: list[_Label]
) -> Movements:
    """In speech alone, as corpora differ much in how long their pauses are."""
    numbers = [number for number, label in enumerate(labels) if label.speaker == speaker]
    step = 1 + sum(labels[number].frames for number in numbers) // SAMPLED_FRAMES
    frames = []
    for number in numbers:
        samples, positions = recordings[number]
        spoken = positions[speech] if (speech := speech_frames(samples)).any() else positions
        frames.append(_columns(spoken[::step], labels[number].channels, channels))
    return Movements.of(channels, np.concatenate(frames))
