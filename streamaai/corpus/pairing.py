"""Which audio belongs to which sensor file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from streamaai.audio.file import is_audio
from streamaai.audio.formats.ffmpeg import VIDEO_SUFFIXES
from streamaai.corpus.palate import is_palate
from streamaai.corpus.sensors.formats import NO_PICKLES, SENSOR_SUFFIXES, is_pickle, is_sensor_file
from streamaai.errors import StreamaaiError
from streamaai.storage.folders import files_below
from streamaai.storage.provenance import holds_estimates, imported_from


class Pair(NamedTuple):
    audio: Path | None  # None where there is none, or it may be inside the sensor file
    sensors: Path
    lack: str = "it has no audio"  # why, if it turns out to have none


class Pairing(NamedTuple):
    pairs: list[Pair]  # one for each sensor file
    unpaired_audio: list[Path]
    pickles: list[Path]

    def refuse_pickles(self) -> None:
        """For a folder with nothing to read: its pickles are then the likely reason."""
        if self.pickles:
            raise StreamaaiError(f"{self.pickles[0]}: {NO_PICKLES}")

    def strays(self, soundless: Iterable[Pair]) -> list[str]:
        """A note on each file that found no partner, given the pairs that proved to lack audio."""
        notes = [f"{path}: unpaired, as it has no sensor file" for path in self.unpaired_audio]
        if notes and self.pickles:
            notes.append(f"{self.pickles[0]}: {NO_PICKLES}")
        return notes + [f"{pair.sensors}: unpaired, as {pair.lack}" for pair in soundless]

    def imports(self) -> dict[Pair, Pair]:
        """Each pair that was imported from another of these, and that original."""
        by_path = {pair.sensors.resolve(): pair for pair in self.pairs}
        sources = {pair: imported_from(pair.sensors) for pair in self.pairs}
        return {
            pair: original
            for pair, source in sources.items()
            if source and (original := by_path.get(source.resolve(), pair)) != pair
        }

    def without(self, pairs: Iterable[Pair]) -> Pairing:
        unwanted = set(pairs)
        return self._replace(pairs=[pair for pair in self.pairs if pair not in unwanted])


def pair_files(folder: Path, ignored: Sequence[Path] = ()) -> Pairing:
    """By stem, then by stem in a sibling folder, then where one stem begins the other."""
    if folder.is_file():
        raise StreamaaiError(f"{folder}: this is a file; give the folder that holds the recordings")
    if not folder.is_dir():
        raise StreamaaiError(f"{folder}: there is no such folder; give the corpus's folder")
    barred = {path.resolve() for path in ignored}
    files = [
        path
        for path in files_below(folder)
        if not is_palate(path) and barred.isdisjoint((real := path.resolve(), *real.parents))
    ]
    sounds = dict.fromkeys(filter(is_audio, files))
    waiting = dict.fromkeys(filter(is_sensor_file, files))
    pairs = []
    # Two speakers' folders are siblings too, so only a folder of audio alone lends any.
    lending = {path.parent for path in sounds} - {path.parent for path in waiting}
    for levels, sound_stems, sensor_stems in _RULES:
        offered = defaultdict(list)
        for path in sounds:
            if levels == 1 or path.parent in lending:
                for key in product(_folders(path, levels), sound_stems(path)):
                    offered[key].append(path)
        claims: dict[Path, list[Path]] = defaultdict(list)
        for path in list(waiting):
            keys = product(_folders(path, levels), sensor_stems(path))
            found = sorted({each for key in keys for each in offered.get(key, ())})
            found = _best(found, lambda each: each.suffix.lower() in VIDEO_SUFFIXES)
            if len(found) == 1:
                claims[found[0]].append(path)
            elif found:
                pairs.append(Pair(None, path, f"{_listed(found)} could each be its audio"))
            if found:
                del waiting[path]
        for sound, rivals in claims.items():
            pairs += _settled(sound, rivals)
            del sounds[sound]
    pairs += [Pair(None, path) for path in waiting]
    pairs.sort(key=lambda pair: pair.sensors)
    return Pairing(pairs, list(sounds), list(filter(is_pickle, files)))


def _settled(sound: Path, rivals: list[Path]) -> list[Pair]:
    """One recording in several forms is used once; different ones that claim it, not at all."""
    is_one = len(set(map(_stem, rivals))) == 1
    best = _best(rivals, _rank) if is_one and len(rivals) > 1 else rivals
    if len(best) > 1:
        return [Pair(None, path, f"{_listed(best)} claim the same audio") for path in rivals]
    return [
        Pair(sound, path) if path in best else Pair(None, path, f"its audio went to {best[0]}")
        for path in rivals
    ]


def _rank(path: Path) -> tuple[int, ...]:
    """Estimates come last, and before them the positions that Carstens has not yet corrected."""
    is_raw = path.parent.name.lower() == "rawpos"
    return holds_estimates(path), is_raw, SENSOR_SUFFIXES.index(path.suffix.lower())


def _best(paths: list[Path], rank: Callable[[Path], tuple[int, ...] | bool]) -> list[Path]:
    ranks = list(map(rank, paths))
    least = min(ranks, default=None)
    return [path for path, own in zip(paths, ranks, strict=True) if own == least]


def _folders(path: Path, levels: int) -> list[tuple[str, ...]]:
    return [path.parts[:-up] for up in range(1, levels + 1)]


def _stem(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem).casefold()  # macOS spells accents apart


def _whole(path: Path) -> list[str]:
    return [_stem(path)]


def _prefixes(path: Path) -> list[str]:
    """Up to each separator, so that take1 begins take1_ema but not take10."""
    return [_stem(path)[: cut.start()] for cut in re.finditer(r"[\W_]", _stem(path))]


def _listed(paths: list[Path]) -> str:
    return " and ".join(map(str, paths if len(paths) <= 3 else [*paths[:3], "more"]))


# How many levels up the two must share a folder, and which stems of each must agree.
_RULES = [
    (levels, of_sound, of_sensors)
    for of_sound, of_sensors in ((_whole, _whole), (_whole, _prefixes), (_prefixes, _whole))
    for levels in (1, 2)
]
