"""Processes of low priority, for work on whole files.

A thread would take the GIL from the live streams, could not be stopped, and would let a damaged
file crash the server. multiprocessing would run a user's main module again in each process.
"""

import asyncio
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from streamaai.errors import StreamaaiError
from streamaai.model.model import Model

Job = Callable[[Model, Path, Path], None]
"""Given the model, a recording, and the file to write. It must be one that pickle can name."""

_AT_ONCE = 2  # so that one long file does not hold up the short ones
_CHUNK = 1 << 20
_NICENESS = 10


class Processes:
    """Each is started when first needed, and kept for the next job."""

    def __init__(self, model: Model) -> None:
        self._model, self._idle = model, list[_Process]()
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def run(self, job: Job, recording: IO[bytes], result: IO[bytes], seconds: float) -> None:
        """Cancelling it ends the job's process, as does running out of time."""
        async with self._turns:
            self._idle = [each for each in self._idle if each.is_alive()]
            process = self._idle.pop() if self._idle else await asyncio.to_thread(_Process)
            try:
                async with asyncio.timeout(seconds):
                    error = await asyncio.to_thread(
                        process.run, self._model, job, recording, result
                    )
            except BaseException:
                await asyncio.to_thread(process.close)
                raise
            self._idle.append(process)
        if error:
            raise error


class _Process:
    def __init__(self) -> None:
        folder = tempfile.mkdtemp(prefix="streamaai-")
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        own = {"TMPDIR": folder, "PYTHONPATH": path, "STREAMAAI_TOKEN": ""}
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | own,
        )
        if hasattr(os, "setpriority"):
            with suppress(PermissionError):  # ours is lower still
                os.setpriority(os.PRIO_PROCESS, self._child.pid, _NICENESS)
        self.close = weakref.finalize(self, _end, self._child, folder)
        self._has_model = False

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def run(
        self, model: Model, job: Job, recording: IO[bytes], result: IO[bytes]
    ) -> StreamaaiError | None:
        """What was wrong with the recording or the options, if anything."""
        assert self._child.stdin
        assert self._child.stdout
        try:
            if not self._has_model:
                pickle.dump(model, self._child.stdin)
                self._has_model = True
            _send(self._child.stdin, job, recording)
            return _receive(self._child.stdout, result)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError) as error:
            raise StreamaaiError("reading the recording failed; check that it is whole") from error


def _end(child: subprocess.Popen[bytes], folder: str) -> None:
    with suppress(OSError), child:
        child.kill()
    shutil.rmtree(folder, ignore_errors=True)


def _send(pipe: IO[bytes], head: object, file: IO[bytes]) -> None:
    file.seek(0)
    for chunk in iter(partial(file.read, _CHUNK), b""):
        pickle.dump(chunk, pipe)
    pickle.dump(head, pipe)
    pipe.flush()


def _receive(pipe: IO[bytes], file: IO[bytes]) -> Any:
    while isinstance(item := pickle.load(pipe), bytes):
        file.write(item)
    return item


def _work(jobs: IO[bytes], answers: IO[bytes]) -> None:
    """Each job's files have short names, which errors quote, in a folder that goes with the job."""
    model, recording, result = pickle.load(jobs), Path("recording"), Path("result")
    while True:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            with recording.open("wb") as file:
                job = _receive(jobs, file)
            result.touch()
            try:
                job(model, recording, result)
                failure = None
            except StreamaaiError as error:
                failure = error
            recording.unlink()
            with result.open("rb") as file:
                _send(answers, failure, file)


if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGTERM):  # the server decides when it ends
        signal.signal(number, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # the server has gone
        _work(sys.stdin.buffer, sys.stdout.buffer)
    shutil.rmtree(os.environ["TMPDIR"], ignore_errors=True)
