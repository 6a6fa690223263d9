"""Models of the two recorded speakers, trained on `train` and scored on `test`."""

import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from multiprocessing import get_context
from typing import NamedTuple, Unpack

import numpy as np
from threadpoolctl import threadpool_limits

from streamaai.corpus.recordings import Recording, read_corpus
from streamaai.evaluation.evaluate import evaluate_recordings
from streamaai.evaluation.results import Evaluation
from streamaai.kernels import CORES
from streamaai.model.model import Model, StreamOptions
from streamaai.training.recipes import BEST, Recipe
from streamaai.training.train import train_on
from tools.locations import DATA

SPEAKERS = ("cxyf", "dpm")
LAGS_MS = (0, 10, 20, 30, 50, 100, 150, 200)


class Training(NamedTuple):
    recordings: list[Recording]
    recipe: Recipe
    start: Model | None = None
    any_voice: bool = False


@cache
def recordings(speaker: str, part: str) -> list[Recording]:
    return [replace(each, speaker=speaker) for each in read_corpus(DATA / "ema" / speaker / part)]


@cache
def trained(recipe: Recipe, any_voice: bool = False) -> list[Model]:
    return train_all([Training(recordings(x, "train"), recipe, None, any_voice) for x in SPEAKERS])


def train_all(jobs: Sequence[Training]) -> list[Model]:
    with ProcessPoolExecutor(CORES, get_context("spawn")) as pool:
        return list(pool.map(_train, jobs))


def _train(job: Training) -> Model:
    """On one thread, as the models are trained side by side."""
    threadpool_limits(1)
    if job.recipe.has_encoder:
        import torch

        torch.set_num_threads(1)
    started = time.process_time()
    model = train_on(job.recordings, job.recipe, start=job.start, any_voice=job.any_voice)
    if job.recipe == BEST:
        seconds = time.process_time() - started
        print(f"best: {model.about['seconds']} s of speech in {seconds:.0f} s", file=sys.stderr)
    return model


def scored(models: Sequence[Model], **options: Unpack[StreamOptions]) -> list[Evaluation]:
    return [
        evaluate_recordings(recordings(speaker, "test"), model, **options)
        for speaker, model in zip(SPEAKERS, models, strict=True)
    ]


def accuracy_cells(results: list[Evaluation]) -> list[str]:
    pairs = np.array([(each.rmse, each.r) for each in results])
    return [f"{rmse:.2f} / {r:.3f}" for rmse, r in np.vstack([pairs, pairs.mean(axis=0)])]
