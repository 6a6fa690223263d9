"""The file that a learner hands in: their attempts as JSON, with a voice only if they chose so."""

import base64
import json
from dataclasses import dataclass, is_dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from streamaai.errors import StreamaaiError
from streamaai.phonetics.english.accent import load_accent
from streamaai.pronunciation.results import UNCLEAR, Assessment
from streamaai.text.reading import explained_reading, read_lines

FORMAT, VERSION = "streamaai practice", 1
MAX_BYTES = 256 << 20


@dataclass(frozen=True)
class Attempt:
    id: str  # the same in every file that holds it
    date: str  # ISO 8601, by the learner's clock
    exercise: str
    result: Assessment
    audio: str | None = None  # a WAV file, in base64

    def __post_init__(self) -> None:
        """Raises ValueError unless all that reports rely on is sound."""
        datetime.fromisoformat(self.date)
        accent, words = load_accent(self.result.accent), self.result.words
        phones = [phone for word in words for phone in word.phones]
        named = {each.heard for each in phones} | {each.phone for each in self.result.events}
        if {each.ipa for each in phones} - accent.by_ipa.keys():
            raise ValueError("a phone is unknown")
        if named - {None, UNCLEAR, *accent.sounds} or not all(word.phones for word in words):
            raise ValueError("a phone is unknown or missing")

    @property
    def wav(self) -> bytes | None:
        return base64.b64decode(self.audio) if self.audio else None


@dataclass(frozen=True)
class HandIn:
    version: int
    pupil: str
    attempts: list[Attempt]


def find_hand_ins(folder: Path) -> list[Path]:
    """In subfolders too, as learning platforms give one to each pupil. Nothing hidden counts."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() == ".json")
    return sorted(
        path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def read_hand_in(path: Path) -> list[tuple[Attempt, bytes | None]]:
    """Each attempt and its voice. The result's columns hold the pupil, date and exercise."""
    remedy = "have it made again with Hand in, on the practice page"
    with explained_reading(path):
        if path.stat().st_size > MAX_BYTES:
            raise StreamaaiError(f"{path}: it is larger than {MAX_BYTES >> 20} MB; {remedy}")
    try:
        data = json.loads("\n".join(read_lines(path)))
    except (ValueError, RecursionError) as error:
        raise StreamaaiError(f"{path}: it is cut short, or is no JSON; {remedy}") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise StreamaaiError(f"{path}: it is not a hand-in file; move it, or {remedy}")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise StreamaaiError(f"{path}: it is from a later version of streamaai; upgrade this one")
    try:
        hand_in = from_json(HandIn, data)
        voices = [attempt.wav for attempt in hand_in.attempts]
    except (ValueError, StreamaaiError) as error:
        raise StreamaaiError(f"{path}: it is damaged ({error}); {remedy}") from error
    found, pupil = [], " ".join(hand_in.pupil.split()) or path.stem
    for attempt, voice in zip(hand_in.attempts, voices, strict=True):
        day = datetime.fromisoformat(attempt.date).date().isoformat()
        columns = {"pupil": pupil, "date": day, "exercise": attempt.exercise}
        result = replace(attempt.result, audio=path.name, columns=columns)
        found.append((replace(attempt, result=result, audio=None), voice))
    return found


def from_json[Kind](kind: type[Kind], value: object, name: str = "the file") -> Kind:
    """A dataclass from parsed JSON, or ValueError. Keys that it does not know are ignored."""
    built: Kind = _build(kind, value, name)
    return built


def _build(kind: Any, value: Any, name: str) -> Any:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is UnionType:
        return (
            None if value is None and NoneType in arguments else _build(arguments[0], value, name)
        )
    if is_dataclass(kind) and isinstance(value, dict):
        known = {
            key: _build(each, value[key], key)
            for key, each in _hints(origin).items()
            if key in value
        }
        try:
            return origin(**known)
        except TypeError:
            raise ValueError(f"a field of {name} is missing") from None
    if origin is list and isinstance(value, list):
        return [_build(arguments[0], each, name) for each in value]
    if origin is dict and isinstance(value, dict):
        return {key: _build(arguments[1], each, name) for key, each in value.items()}
    if origin is float and type(value) in (int, float) and abs(value) < 1e9:
        return float(value)
    if isinstance(value, str) and issubclass(origin, str):
        return origin(value)
    if origin in (int, bool) and type(value) is origin:
        return value
    raise ValueError(f"{name} has a wrong value")


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)
