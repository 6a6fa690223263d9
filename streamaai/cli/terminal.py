"""Progress, notices and tables on the terminal."""

import io
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from streamaai.errors import StreamaaiError
from streamaai.progress import Progress


def set_up_streams() -> None:
    """Redirected text is UTF-8, where Windows would choose a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def show(line: str) -> None:
    """A line of a command's result."""
    try:
        print(line, flush=True)
    except BrokenPipeError:  # whoever reads it has seen enough
        raise
    except OSError as error:
        raise StreamaaiError(
            f"standard output: cannot write it ({error.strerror}); check the space left"
        ) from error


def drop_unwritten() -> None:
    """Or Python would try standard output again as it exits, and report the failure twice."""
    with suppress(OSError):
        if sys.stdout:
            sys.stdout.close()


def say(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr)


def on_interrupt(action: Callable[[], object] | None) -> None:
    """None exits at once: for when nothing needs tidying, as the compiler can swallow Ctrl-C."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: action() if action else os._exit(130))


class Notices(logging.Handler):
    """Looks up standard error each time, since a live display redirects it."""

    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


def print_table(rows: Iterable[Sequence[str]]) -> None:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        show("  ".join(map(str.ljust, row, widths, strict=True)).rstrip())


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    console = Console(stderr=True)
    with progress.Progress(
        *columns,
        progress.TimeElapsedColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )
