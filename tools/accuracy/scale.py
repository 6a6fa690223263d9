"""The time and memory of `train` on many speakers, made by moving and scaling the two."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from streamaai.corpus.tracks import write_rows
from tools.accuracy.speakers import SPEAKERS, recordings
from tools.locations import DATA
from tools.tables import print_header, print_row

RUNS = [("gaussian", 2), ("gaussian", 5), ("gaussian", 20), ("best", 1), ("best", 20)]
_TRAIN = """
import sys, time, streamaai
model = streamaai.train(sys.argv[2:], recipe=sys.argv[1])
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(model.about["seconds"], time.process_time(), peak)
"""


def scale_table() -> None:
    print_header(
        "Recipe", "Speakers", "Audio (min)", "Processor (s)", "For a minute (s)", "Peak (MB)"
    )
    with tempfile.TemporaryDirectory() as folder:
        corpora = [_write_speaker(Path(folder), number) for number in range(20)]
        for recipe, count in RUNS:
            command = [sys.executable, "-c", _TRAIN, recipe, *map(str, corpora[:count])]
            environment = os.environ | {"OMP_NUM_THREADS": "1"}
            printed = subprocess.run(
                command, capture_output=True, check=True, env=environment
            ).stdout
            audio, taken, peak = map(float, printed.split())
            figures = f"{audio / 60:.0f}", f"{taken:.0f}", f"{60 * taken / audio:.1f}"
            print_row(f"`{recipe}`", count, *figures, f"{peak / 1024:.0f}")


def _write_speaker(folder: Path, number: int) -> Path:
    original, rng = SPEAKERS[number % 2], np.random.default_rng(number)
    size, origin = rng.uniform(0.8, 1.25), rng.uniform(-60, 60, 2)
    (own := folder / f"speaker{number:02}").mkdir()
    for recording in recordings(original, "train"):
        tracks, audio = recording.tracks, own / recording.name
        audio.symlink_to(DATA.resolve() / "ema" / original / "train" / recording.name)
        moved = size * tracks.position + np.resize(origin, len(tracks.channels))
        with audio.with_suffix(".csv").open("wb") as file:
            write_rows(file, ["time", *tracks.channels], [np.column_stack([tracks.time, moved])])
    return own
