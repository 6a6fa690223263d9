"""Models of several speakers, of a speaker left out, and of a new speaker with little data."""

import numpy as np

import streamaai
from streamaai.corpus.recordings import Recording
from streamaai.evaluation.evaluate import evaluate_recordings
from streamaai.frontend.settings import ANALYSIS_RATE
from streamaai.training.recipes import BEST, GAUSSIAN, PAPER
from tools.accuracy.speakers import (
    SPEAKERS,
    Training,
    accuracy_cells,
    recordings,
    scored,
    train_all,
    trained,
)
from tools.locations import DATA
from tools.tables import print_header, print_row

SECONDS = (15, 30, 60, 120, None)  # the last is all: about 4 minutes


def together_table() -> None:
    """With r on the English speakers, whom none of the models has heard."""
    both = [each for speaker in SPEAKERS for each in recordings(speaker, "train")]
    recipes = (PAPER, GAUSSIAN, BEST)
    print_header("Model of both", *SPEAKERS, "mean", "English, r")
    for recipe, joint in zip(recipes, train_all([Training(both, x) for x in recipes]), strict=True):
        english = streamaai.evaluate(DATA / "ema/english", joint).r
        cells = accuracy_cells(scored([joint] * len(SPEAKERS)))
        print_row(f"`{recipe.name}`", *cells, f"{english:.3f}")


def left_out_table() -> None:
    rows = {"Default": [streamaai.load()] * len(SPEAKERS)}
    rows |= {f"`{x.name}`": trained(x, any_voice=True)[::-1] for x in (PAPER, GAUSSIAN, BEST)}
    print_header("Model of the other", *SPEAKERS, "mean", "In speech", "150 ms of lag", "English")
    for name, models in rows.items():
        live, late = scored(models), scored(models, lag_ms=150)
        english = [streamaai.evaluate(DATA / "ema/english", model).r for model in models]
        means = [[x.r for x in live], [x.r_speech for x in live], [x.r for x in late], english]
        print_row(name, *(f"{r:.3f}" for r in (*means[0], *np.mean(means, axis=1))))


def amount_table() -> None:
    starts = {
        "default": [streamaai.load()] * len(SPEAKERS),
        "the other": trained(BEST, any_voice=True)[::-1],
    }
    print_header("Data", *(f"{x}, from {start}" for start in starts for x in SPEAKERS))
    for seconds in SECONDS:
        jobs = [
            Training(_some(speaker, seconds), BEST, start=start)
            for models in starts.values()
            for speaker, start in zip(SPEAKERS, models, strict=True)
        ]
        results = [
            evaluate_recordings(recordings(job.recordings[0].speaker, "test"), model)
            for job, model in zip(jobs, train_all(jobs), strict=True)
        ]
        print_row(f"{seconds} s" if seconds else "All", *accuracy_cells(results)[:-1])


def _some(speaker: str, seconds: float | None) -> list[Recording]:
    """Training recordings in a random order, which is the same for every amount."""
    everything = recordings(speaker, "train")
    if seconds is None:
        return everything
    shuffled = [everything[i] for i in np.random.default_rng(0).permutation(len(everything))]
    ends = np.cumsum([len(each.samples) for each in shuffled]) / ANALYSIS_RATE
    return shuffled[: int(np.abs(ends - seconds).argmin()) + 1]
