"""A record beside each result: what made it, and its checksum.

The records tell a finished result from an outdated or damaged one, and ours from a user's files.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from filecmp import cmp
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from streamaai.errors import StreamaaiError
from streamaai.storage.drafts import Draft, taking_turns
from streamaai.storage.writing import RECORDS_FOLDER, check_place, drafting

Origin = Mapping[str, Any]
"""Whatever decides a result, as JSON."""

_CHUNK = 1 << 20


def made_by(command: str) -> dict[str, Any]:
    return {"command": command, "streamaai": version("streamaai")}


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def origin_of(path: Path) -> Origin | None:
    """What made this file, provided that it is just as it was written."""
    origin, sha256 = _read_record(path)
    return origin if origin and path.is_file() and sha256 == checksum(path) else None


def holds_estimates(path: Path) -> bool:
    return (origin_of(path) or {}).get("command") == "invert"


def imported_from(path: Path) -> Path | None:
    """The file that `import` made this one of, even if it has been edited since."""
    origin, _ = _read_record(path)
    return Path(str(origin.get("source"))) if origin.get("command") == "import" else None


def describe_result(path: Path) -> Origin | None:
    """What `info` prints; None for a file that is not a result."""
    if not (path.is_file() and _record_path(path).is_file()):
        return None
    if origin := origin_of(path):
        return origin
    raise StreamaaiError(f"{path}: it has changed since it was written; delete it and run again")


def check_replaceable(path: Path, command: str, source: Path | str | None = None) -> None:
    """Fails before a long job rather than in it: a command replaces only its own results.

    With a source, only those of that recording. Text stands for one that has no path.
    """
    check_place(path)
    if not (path.is_file() and path.stat().st_size):
        return
    if not _record_path(path).is_file():
        raise StreamaaiError(
            f"{path}: it exists and streamaai did not write it; move it, or choose another output"
        )
    origin, _ = _read_record(path)
    if (maker := origin.get("command", command)) != command:
        raise StreamaaiError(f"{path}: `streamaai {maker}` wrote it; choose another output")
    if source and "source" in origin and not _is_of(origin, str(source)):
        raise StreamaaiError(
            f"{path}: it holds the result for {origin['source']}, another recording; delete it, "
            f"or give {source} another output"
        )


def source_of(source: Path | str) -> dict[str, str]:
    """What an origin says of its recording. Text stands for one that has no path."""
    if isinstance(source, str):
        return {"source": source}
    place = {"source": str(source.absolute())}
    # A pipe can be read only once.
    return place | {"source_sha256": checksum(source)} if source.is_file() else place


@contextmanager
def recorded(path: Path, origin: Origin) -> Iterator[BinaryIO]:
    """Like `replacing`, but with a record, and never at the cost of edits or another result.

    The caller clears old drafts, once for all its results.
    """
    source = origin.get("source")
    if source and "source_sha256" not in origin and os.path.isabs(source):
        origin = {**origin, **source_of(Path(source))}

    def publish(draft: Draft) -> None:
        with closing(Draft(record_path := _record_path(path))) as record:
            facts = {"origin": origin, "sha256": checksum(draft.path)}
            record.file.write(json.dumps(facts, indent=1).encode())
            record.sync()
            with taking_turns(record_path.parent):
                check_replaceable(path, origin["command"], source)  # another run may have been here
                if path.is_file() and not (origin_of(path) or _begins_with(draft.path, path)):
                    raise StreamaaiError(
                        f"{path}: it has been changed since streamaai wrote it; move or delete it"
                    )
                # In this order, a kill leaves no result that its record does not describe.
                path.resolve().unlink(missing_ok=True)
                record.publish()
                draft.publish()

    with drafting(path, publish) as file:
        yield file


def _is_of(origin: Origin, source: str) -> bool:
    """A recording stays the same one when it is moved, or when it is edited where it is."""
    earlier = str(origin["source"])
    if earlier == source or os.path.realpath(earlier) == os.path.realpath(source):
        return True
    if not os.path.isfile(source):
        return False
    if "source_sha256" in origin:
        return bool(origin["source_sha256"] == checksum(Path(source)))
    return os.path.isfile(earlier) and cmp(earlier, source, shallow=False)


def _read_record(path: Path) -> tuple[Origin, str]:
    """The origin and the checksum; empty where the record is absent or damaged."""
    try:
        record = json.loads(_record_path(path).read_bytes())
        return dict(record["origin"]), record["sha256"]
    except OSError, ValueError, LookupError, TypeError:
        return {}, ""


def _record_path(path: Path) -> Path:
    real = path.resolve()
    return real.parent / RECORDS_FOLDER / f"{real.name}.json"


def _begins_with(whole: Path, part: Path) -> bool:
    """A copy that was cut short holds nothing that the whole lacks."""
    with whole.open("rb") as long, part.open("rb") as short:
        while chunk := short.read(_CHUNK):
            if chunk != long.read(len(chunk)):
                return False
    return True
