"""Real sensor data. The limits are a little below the figures in docs/figures.md."""

import math

import numpy as np
import pytest

import streamaai
from streamaai.corpus.recordings import read_corpus
from streamaai.evaluation.evaluate import evaluate_recordings
from streamaai.mouth.geometry import measure
from streamaai.training.material import prepare
from streamaai.training.recipes import choose_recipe
from streamaai.training.train import train_on


@pytest.mark.parametrize(("speaker", "rmse", "r"), [("cxyf", 2.50, 0.54), ("dpm", 3.25, 0.69)])
def test_the_papers_method(data, speaker, rmse, r):
    model = streamaai.train(data / "ema" / speaker / "train", recipe="paper")
    test = data / "ema" / speaker / "test"
    whole = streamaai.evaluate(test, model, lag_ms=math.inf, compensation="none")
    live = streamaai.evaluate(test, model, compensation="none")
    assert whole.rmse < rmse
    assert whole.r > r
    assert live.rmse < whole.rmse + 0.03
    assert 0.85 < live.mean.coverage < 0.95


def test_the_gaussian_recipe(data):
    model = streamaai.train(data / "ema/dpm/train", recipe="gaussian")
    score = streamaai.evaluate(data / "ema/dpm/test", model).mean
    assert score.rmse < 2.9
    assert score.r > 0.77
    assert 0.75 < score.speed_ratio < 1.25
    assert 0.85 < score.coverage < 0.95


def test_the_default_model(data, default_model):
    def r(folder):
        return streamaai.evaluate(data / "ema" / folder, default_model).r

    assert r("english/mngu0") > 0.6
    assert np.mean([r("cxyf/test"), r("dpm/test")]) > 0.52


def test_a_touch_of_one_speaker_helps_on_another_and_its_intervals_hold(data, monkeypatch):
    monkeypatch.setattr("streamaai.training.neural.speaker._STEPS", (12, 12))  # for speed
    heard, other = (
        list(read_corpus(data / "ema" / name / "train"))[::4] for name in ("cxyf", "dpm")
    )
    model = train_on(heard, choose_recipe("best", states=8), any_voice=True)
    default = evaluate_recordings(other, streamaai.load())
    assert evaluate_recordings(other, model).r > default.r + 0.02

    standard = prepare(other, any_voice=True).excerpts
    frames = [model.invert(each.samples, 16_000) for each in standard]
    position, std = (np.vstack([getattr(x, name) for x in frames]) for name in ("position", "std"))
    errors = np.abs(position - np.vstack([each.positions for each in standard]))
    assert 0.85 < np.mean(errors < 1.645 * std) < 0.95
    assert np.mean(measure("gap", position) < 0.1) > 0.04  # the lips still close
