"""Who speaks in each recording. Those in plainly different coordinates are never one speaker's."""

import logging
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, compress, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from streamaai.corpus.coordinates import Survey
from streamaai.corpus.palate import read_palate
from streamaai.corpus.recordings import Corpus, Entry, list_corpus, read_sensors
from streamaai.corpus.tracks import Tracks
from streamaai.errors import StreamaaiError
from streamaai.kernels import Doubles
from streamaai.progress import Progress, counted, silent
from streamaai.storage.paths import AnyPath

Corpora = AnyPath | Iterable[AnyPath]

# Limits of Survey.separation. One speaker's sessions in STEM-E2VA are up to 0.8 apart.
_FOLDERS_APART = 1.0
_BLOCKS_APART = 1.5
_LONG_BLOCK = 30  # seconds, over which what is said averages out
_PART = r"train(ing)?|test(ing)?|dev|val(id(ation)?)?|eval"
_NOT_A_NAME = re.compile(
    rf"^({_PART}|data|ema|mat|pos|csv)$|^({_PART})[ _.-]|[ _.-]({_PART})$", re.I
)

_Rows = list[int]

_log = logging.getLogger(__name__)


class _Group(NamedTuple):
    folder: Path
    rows: _Rows


def find_speakers(
    corpora: Corpora, pattern: str | None = None, progress: Progress = silent
) -> Corpus:
    """Each corpus is a speaker, or its folders are where they differ in coordinates.

    A pattern overrules both: its match in a recording's name, or its first group, is the speaker.
    """
    listed = list(map(list_corpus, _folders(corpora)))
    entries = [entry for corpus in listed for entry in corpus.entries]
    named = None if pattern is None else _by_pattern(entries, pattern)
    survey = Survey.of(map(_tracks, counted(entries, "Finding speakers", progress)))
    speakers = named or _by_folder(entries, survey)
    notes, palates = [note for corpus in listed for note in corpus.notes], {}
    for name, rows in speakers.items():
        own = [entries[row] for row in rows]
        _refuse_mixture(own, survey[rows], is_named=bool(named))
        notes += _slip_notes(name, own, survey[rows])
        others = [entries[each[0]].pair.sensors for each in speakers.values() if each is not rows]
        if (palate := _palate(own, others)) is not None:
            palates[name] = palate
    if len(speakers) > 1:
        counts = (f"{name} ({len(rows)})" for name, rows in speakers.items())
        _log.info("Speakers, and their recordings: %s", ", ".join(counts))
    ordered = [entries[row]._replace(speaker=name) for name in speakers for row in speakers[name]]
    return Corpus(ordered, notes, palates, survey.channels)


def speaker_by_pattern(pattern: str, path: Path, name: str) -> str:
    """It is sought in the file's own name, and then in name, its path within the corpus."""
    try:
        search = re.compile(_composed(pattern), re.IGNORECASE).search
    except re.error as error:
        raise StreamaaiError(
            f"--speakers is {pattern!r}, which is no regular expression ({error}); give one that "
            "matches the speaker in a file's name, like '^[^_]+'"
        ) from error
    if not (match := search(_composed(path.name)) or search(_composed(name))):
        raise StreamaaiError(
            f"{path}: --speakers {pattern!r} matches nothing in its name; give a regular "
            "expression that matches every recording's speaker"
        )
    return next(filter(None, match.groups()), match[0])


def _folders(corpora: Corpora) -> list[Path]:
    folders = [Path(corpora)] if isinstance(corpora, str | os.PathLike) else [*map(Path, corpora)]
    if not folders:
        raise StreamaaiError("there is no corpus; give a folder of recordings")
    real = Counter(folder.resolve() for folder in folders)
    for folder in folders:
        if sum(real[each] for each in (folder.resolve(), *folder.resolve().parents)) > 1:
            raise StreamaaiError(f"{folder}: its recordings are given twice; give each folder once")
    return folders


def _tracks(entry: Entry) -> Tracks | None:
    with suppress(StreamaaiError):  # reading the corpus will name it
        return read_sensors(entry.pair.sensors)[0]
    return None


def _grouped[Item](items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _by_pattern(entries: Sequence[Entry], pattern: str) -> dict[str, _Rows]:
    unnamed = _names([entries[0].folder])[0]
    names = [speaker_by_pattern(pattern, x.folder / x.name, x.name) or unnamed for x in entries]
    groups = _grouped(range(len(entries)), lambda row: names[row].casefold())
    return {names[rows[0]]: rows for rows in groups}


def _by_folder(entries: Sequence[Entry], survey: Survey) -> dict[str, _Rows]:
    def differ(groups: list[_Rows]) -> bool:
        together = survey[list(chain(*groups))]
        return survey.separation(groups) > _FOLDERS_APART or bool(together.strangers().any())

    def split(folder: Path, rows: _Rows) -> list[_Group]:
        """If any of its folders differ, each is a speaker: some speakers are much alike."""
        depth = len(folder.parts)

        def child(row: int) -> Path:
            return Path(*entries[row].pair.sensors.parent.parts[: depth + 1])

        children = _grouped(rows, child)
        found = [
            group
            for own in children
            for group in (
                [_Group(folder, own)] if child(own[0]) == folder else split(child(own[0]), own)
            )
        ]
        if len(found) > len(children) or (len(children) > 1 and differ(children)):
            return found
        return found if len(found) == 1 and not _meaningful(folder.name) else [_Group(folder, rows)]

    groups = []
    for rows in _grouped(range(len(entries)), lambda row: entries[row].folder):
        found = split(entries[rows[0]].folder, rows)
        # train/anna and test/anna are one speaker.
        for alike in _grouped(found, lambda group: _words(group.folder)):
            parts = [each.rows for each in alike]
            groups += alike if differ(parts) else [_Group(alike[0].folder, sorted(chain(*parts)))]
    names = _names([group.folder for group in groups])
    return {name: group.rows for name, group in zip(names, groups, strict=True)}


def _names(folders: Sequence[Path]) -> list[str]:
    """The shortest end of each path that no other has, without words like train if possible."""
    words = list(map(_words, folders))
    options = []
    for own, folder in zip(words, folders, strict=True):
        parts = own if own and words.count(own) == 1 else Path(os.path.abspath(folder)).parts
        ends = ["/".join(parts[-n:]) for n in range(1, len(parts)) if _meaningful(parts[-n])]
        options.append([*ends, "/".join(parts)])
    uses = Counter(end.casefold() for ends in options for end in ends)
    return [next((end for end in ends if uses[end.casefold()] == 1), ends[-1]) for ends in options]


def _words(folder: Path) -> tuple[str, ...]:
    return tuple(filter(None, map(_meaningful, Path(os.path.abspath(folder)).parts[1:])))


def _meaningful(name: str) -> str:
    return _NOT_A_NAME.sub("", _composed(name))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)  # macOS spells accents apart


def _refuse_mixture(entries: Sequence[Entry], survey: Survey, is_named: bool) -> None:
    """Long blocks that lie well apart are no proof, so the user's own naming overrules them."""
    is_other, remedy = survey.strangers(), "If it is only a faulty recording, move it away"
    if not (is_other.any() or is_named):
        rows = np.arange(len(entries))
        blocks = np.split(rows, sorted({slip.row for slip in survey.slips()}))
        long = [each.tolist() for each in blocks if survey.seconds[each].sum() >= _LONG_BLOCK]
        for block in long[1:]:
            if survey.separation([long[0], block]) > _BLOCKS_APART:
                is_other[block] = True
                remedy = "If one person does speak in all, say so with --speakers ^"
    if not is_other.any():
        return
    sides = sorted(([*compress(entries, side)] for side in (is_other, ~is_other)), key=len)
    stems = [[Path(entry.name).stem for entry in side] for side in sides]
    common = map(os.path.commonprefix, stems)
    starts = [re.escape(re.sub(r"[\W_]+\d*$", "", each)) for each in common]
    is_telling = all(starts) and not max(starts).startswith(min(starts))
    example = f"^({'|'.join(sorted(starts))})" if is_telling else "^[^_]+"
    few, many = (side[0].pair.sensors for side in sides)
    raise StreamaaiError(
        f"{few}{f' and {len(sides[0]) - 1} more' if sides[0][1:] else ''}: the sensors lie in "
        f"other coordinates than in {many}, as another speaker's would; give each speaker a "
        f"folder, or name them by a pattern, like --speakers '{example}'. {remedy}"
    )


def _slip_notes(speaker: str, entries: Sequence[Entry], survey: Survey) -> list[str]:
    """One note, with each sensor's largest step."""
    named = []
    for sensor, own in groupby(survey.slips(), lambda slip: slip.sensor):
        *smaller, (_, row, size) = sorted(own, key=lambda slip: slip.millimetres)
        more = f" (and {len(smaller)} smaller)" if smaller else ""
        named.append(f"{sensor} by {size:.1f} mm at {entries[row].name}{more}")
    note = f"{speaker}: sensors seem to have slipped between blocks: {', '.join(named)}"
    return [note] if named else []


def _palate(entries: Sequence[Entry], others: Sequence[Path]) -> Doubles | None:
    """The outermost one in a folder of the corpus that holds this speaker alone."""
    corpus, paths = entries[0].folder, [entry.pair.sensors for entry in entries]
    for folder in reversed(paths[0].parents):
        is_shared = any(path.is_relative_to(folder) for path in others)
        is_own = folder.is_relative_to(corpus) and all(x.is_relative_to(folder) for x in paths)
        if is_own and not is_shared and (palate := read_palate(folder)) is not None:
            return palate
    return None
