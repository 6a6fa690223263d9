"""A corpus: audio files, each with a file of measured tracks and a speaker."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from streamaai.corpus.pairing import Pair, pair_files
from streamaai.corpus.sensors.formats import read_sweep
from streamaai.corpus.sensors.layout import Layout
from streamaai.corpus.sensors.plausibility import misplacement
from streamaai.corpus.sensors.sweep import Sweep
from streamaai.corpus.synchrony import Sound, check_overlap, faults, read_sound
from streamaai.corpus.tracks import Tracks, read_tracks
from streamaai.errors import StreamaaiError
from streamaai.kernels import Doubles, Floats
from streamaai.progress import Progress, counted, silent
from streamaai.storage.provenance import holds_estimates

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Recording:
    name: str
    samples: Floats  # at the analysis rate
    tracks: Tracks
    original_rate: int
    speaker: str


class Entry(NamedTuple):
    """A recording that is yet to be read."""

    folder: Path  # the corpus's
    pair: Pair
    speaker: str

    @property
    def name(self) -> str:
        return (self.pair.audio or self.pair.sensors).relative_to(self.folder).as_posix()


@dataclass(frozen=True, eq=False)
class Corpus:
    """Reading names whatever it leaves out, and carries on."""

    entries: Sequence[Entry]  # each speaker's together
    notes: Sequence[str] = ()  # for when reading ends
    palates: Mapping[str, Doubles] = field(default_factory=dict)  # by speaker
    channels: tuple[str, ...] = ()  # of all its recordings together

    @property
    def speakers(self) -> dict[str, list[Entry]]:
        grouped: dict[str, list[Entry]] = {}
        for entry in self.entries:
            grouped.setdefault(entry.speaker, []).append(entry)
        return grouped

    @property
    def name(self) -> str:
        return ", ".join(dict.fromkeys(str(entry.folder) for entry in self.entries))

    def only(self, entries: Iterable[Entry]) -> Corpus:
        return replace(self, entries=list(entries))

    def read(self, progress: Progress = silent, label: str = "Reading") -> Iterator[Recording]:
        readings: dict[str, None] = {}
        notes, misplaced, failures = list(self.notes), [], []
        for entry in counted(self.entries, label, progress):
            path = entry.pair.sensors
            try:
                tracks, sound, sweep = read_pair(entry.pair)
            except StreamaaiError as error:
                failures.append(error)
                continue
            if sweep:
                readings[Layout().describe(sweep)] = None
            notes += faults(path, tracks, sound)
            if fault := misplacement(tracks):
                misplaced.append(f"{path}: {fault}")
            yield Recording(entry.name, sound.samples, tracks, sound.original_rate, entry.speaker)
        if len(failures) == len(self.entries):
            raise failures[0]
        if misplaced:  # said once, as wrong axes or units are wrong in every file
            notes.append(
                f"{misplaced[0]} (in {len(misplaced)} of {len(self.entries)} files); unless they "
                "are in mm with x forward and y up, convert them with `streamaai import`"
            )
        for reading in readings:
            _log.info("Read as %s", reading)
        for note in [*notes, *(f"left out {failure}" for failure in failures)]:
            _log.warning("%s", note)


def list_corpus(folder: Path) -> Corpus:
    """The pairs below a folder, taken to be one speaker's. `find_speakers` makes sure."""
    pairing = pair_files(folder)
    # Or a recording would count twice, and could be both trained on and held out.
    pairing = pairing.without(pairing.imports().values())
    strays = pairing.strays(filterfalse(_may_have_sound, pairing.pairs))
    pairs = list(filter(_may_have_sound, pairing.pairs))
    entries = [Entry(folder, pair, folder.name) for pair in pairs if not _is_trace(pair)]
    strays += [
        f"left out {x.sensors}, a palate trace by its name" for x in filter(_is_trace, pairs)
    ]
    if not entries:
        pairing.refuse_pickles()
        example = f" ({strays[0]})" if strays else ""
        raise StreamaaiError(
            f"{folder}: no recordings found; each needs an audio file and a .csv, or another "
            f"sensor file, with the same stem{example}"
        )
    return Corpus(entries, strays)


def read_corpus(folder: Path) -> Iterator[Recording]:
    return list_corpus(folder).read()


def read_pair(pair: Pair) -> tuple[Tracks, Sound, Sweep | None]:
    tracks, sweep = read_sensors(pair.sensors)
    if not (sound := read_sound(pair, sweep)):
        raise StreamaaiError(f"{pair.sensors}: {pair.lack}; put the recording beside it")
    check_overlap(pair.sensors, tracks, sound)
    return tracks, sound, sweep


def read_sensors(path: Path) -> tuple[Tracks, Sweep | None]:
    """With the file's own contents, unless it is in the corpus form."""
    if path.suffix.lower() == ".csv":
        return read_tracks(path), None
    sweep = read_sweep(path)
    return Layout().tracks(sweep), sweep


def _is_trace(pair: Pair) -> bool:
    """HPRC and MOCHA-TIMIT keep theirs among the sentences."""
    return "palate" in pair.sensors.stem.lower() and pair.sensors.suffix.lower() in (".mat", ".ema")


def _may_have_sound(pair: Pair) -> bool:
    """MVIEW keeps the audio inside; the .mat that `invert` writes has none."""
    if pair.audio:
        return True
    return pair.sensors.suffix.lower() == ".mat" and not holds_estimates(pair.sensors)
