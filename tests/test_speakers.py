"""Several speakers: telling them apart, one model of them all, and leaving one out."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
from distributed import LocalCluster

import streamaai
from streamaai import StreamaaiError
from streamaai.corpus.speakers import find_speakers
from streamaai.mouth.geometry import ANATOMY, CHANNELS
from streamaai.mouth.standard import standard_moments
from tests.support import command, correlations, write_csv

NO_JAW = tuple(name for name in CHANNELS if not name.startswith("li"))
# Each one's channels, size and origin. Carl's velum moves as his upper lip does.
MOUTHS = {
    "anna": (CHANNELS, 1.0, (120, -60)),
    "ben": (NO_JAW, 1.3, (60, -30)),
    "carl": ((*CHANNELS[4:], "v_x", "v_y"), 0.8, (-40, 25)),
}
SMALL = {"recipe": "gaussian", "states": 6}


@pytest.fixture(scope="module")
def takes(default_model, speech):
    """Sounds, and tracks that follow them."""
    sounds = [np.roll(speech, -9_000 * number)[:64_000] for number in range(3)]
    return [(samples, default_model.invert(samples, 16_000)) for samples in sounds]


@pytest.fixture(scope="module")
def lab(tmp_path_factory, takes):
    folder = tmp_path_factory.mktemp("lab")
    for name, (channels, size, origin) in MOUTHS.items():
        (folder / name).mkdir()
        columns = [CHANNELS.index(each.replace("v_", "ul_")) for each in channels]
        for number, (samples, frames) in enumerate(takes):
            stem, tracks = folder / name / f"{name}_{number}", frames.position[:, columns]
            soundfile.write(stem.with_suffix(".wav"), samples, 16_000)
            moved = size * tracks + np.tile(origin, len(channels) // 2)
            write_csv(stem.with_suffix(".csv"), frames.time, moved, channels)
    trace = ANATOMY.palate.T + MOUTHS["anna"][2]
    np.savetxt(folder / "anna/palate.csv", trace, delimiter=",", header="x,y", comments="")
    return folder


@pytest.fixture(scope="module")
def joint(lab):
    return streamaai.train(lab, **SMALL)


def counts(corpora, pattern=None):
    return {name: len(own) for name, own in find_speakers(corpora, pattern).speakers.items()}


def rearranged(source, folder, place, pattern="*/*_[0-9]*"):
    for path in source.glob(pattern):
        (target := folder / place(path)).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    return folder


def write_session(folder, shifts, seconds=3):
    """Recordings whose means vary as sentences' do, each moved by its row of shifts."""
    folder.mkdir(parents=True)
    rng, (mean, covariance) = np.random.default_rng(len(shifts)), standard_moments()
    for number, shift in enumerate(shifts):
        tracks = rng.multivariate_normal(mean, covariance, 12) + shift
        write_csv(folder / f"{number:03}.csv", np.linspace(0, seconds, 12), tracks, CHANNELS)
        (folder / f"{number:03}.wav").touch()
    return folder


@pytest.mark.parametrize(
    "place",
    [
        lambda path: path.parent.name,
        lambda path: f"site/{path.parent.name}/data",
        lambda path: f"{path.parent.name}/day{path.stem[-1]}",
        lambda path: f"{'test' if path.stem.endswith('0') else 'train'}/{path.parent.name}",
        lambda path: f"{path.parent.name}_{'test' if path.stem.endswith('0') else 'train'}",
    ],
)
def test_folders_in_other_coordinates_are_speakers(lab, tmp_path, place):
    assert counts(rearranged(lab, tmp_path, place)) == dict.fromkeys(MOUTHS, 3)


def test_each_corpus_is_a_speaker_and_none_counts_twice(lab, tmp_path):
    copies = [shutil.copytree(lab / "anna", tmp_path / x) for x in ("a/train", "b/train", "b/test")]
    assert list(counts(copies)) == ["a", "b/train", "b/test"]
    assert counts(copies, "^([a-z]+)_") == {"anna": 9}
    with pytest.raises(StreamaaiError, match="given twice"):
        counts([lab, lab / "anna"])


def test_a_flat_folder_is_refused_with_a_pattern_that_works(lab, tmp_path):
    flat = rearranged(lab, tmp_path, lambda path: "", "[ab]*/*_[0-9]*")
    with pytest.raises(StreamaaiError, match="other coordinates") as refusal:
        streamaai.train(flat, **SMALL)
    assert counts(flat, re.search("--speakers '(.*)'", str(refusal.value))[1]) == {
        "anna": 3,
        "ben": 3,
    }
    for pattern, cause in (("^", "other coord"), ("anna", "ben_0.wav.*nothing"), ("(", "regular")):
        with pytest.raises(StreamaaiError, match=cause):
            streamaai.evaluate(flat, speakers=pattern)


def test_a_slipped_sensor_is_named_and_makes_no_speaker(tmp_path):
    shifts = np.zeros((200, 12))
    assert find_speakers(write_session(tmp_path / "steady", shifts)).notes == []
    shifts[120:, CHANNELS.index("ll_y")] = 30
    shifts[50:80, CHANNELS.index("ul_x")] = 3
    (note,) = find_speakers(write_session(tmp_path / "anna", shifts)).notes
    assert re.search(
        r"anna: .*slipped.*: ul by [23]\.\d mm at 0[58]0.wav \(and 1 smaller\), ll", note
    )
    assert re.search(r"ll by (29|30)\.\d mm at 120.wav$", note)


def test_long_blocks_of_two_mouths_with_one_origin_are_not_pooled_unasked(tmp_path):
    shifts = np.zeros((40, 12))
    shifts[20:, 2:] = 7  # the upper lips lie alike
    with pytest.raises(StreamaaiError, match=r"--speakers \^$"):
        counts(folder := write_session(tmp_path / "all", shifts))
    assert counts(folder, "^") == {"all": 40}


def test_speakers_are_scored_apart_and_then_averaged(lab, paper_model):
    together = streamaai.evaluate(lab, paper_model).as_dict()
    alone = {name: streamaai.evaluate(lab / name, paper_model).as_dict() for name in MOUTHS}
    for name, own in together["speakers"].items():
        assert list(own["files"]) == [f"{name}/{name}_{number}.wav" for number in range(3)]
        assert own | {"files": None} == alone[name]["speakers"][name] | {"files": None}
    for key in ("rmse", "r"):
        assert together[key] == pytest.approx(np.mean([each[key] for each in alone.values()]))
    assert together["intervals"]["r"][0] < together["r"] < together["intervals"]["r"][1]


def test_measures_are_taken_of_measured_tracks_against_their_own_palate(lab):
    speakers = streamaai.evaluate(lab).speakers
    for name in ("lip_aperture", "tt_constriction_degree", "td_constriction_place", "tb_speed"):
        assert speakers["anna"].measures[name].r > 0.999
        assert speakers["anna"].measures[name].centred_rmse < 0.02
    assert speakers["anna"].measures["lip_protrusion"].rmse == pytest.approx(120, abs=0.01)
    assert not [name for name in speakers["ben"].measures if "constriction" in name]


@pytest.mark.parametrize("recipe", ["paper", "gaussian", "best"])
def test_a_model_of_several_is_in_the_standard_mouth(lab, takes, recipe, tmp_path, monkeypatch):
    monkeypatch.setattr("streamaai.training.neural.speaker._STEPS", (18, 18))  # for speed
    streamaai.train([lab / name for name in MOUTHS], tmp_path / "m", recipe=recipe, states=12)
    model, (samples, truth) = streamaai.load(tmp_path / "m"), takes[0]
    assert model.channels == (*CHANNELS, "v_x", "v_y")
    assert model.mouth.is_unchanged
    frames = model.invert(samples, 16_000, include=["shapes"])
    assert correlations(frames.position[:, :12], truth.position).mean() > 0.6
    assert frames.shapes[:, model.shapes.index("jawOpen")].max() > 0.1
    for name, scores in streamaai.evaluate(lab, model).speakers.items():
        assert (scores.known, scores.same_coordinates) == (True, True)
        assert scores.channels.keys() == set(MOUTHS[name][0])
        assert scores.rmse < 2.5 * MOUTHS[name][1]


def test_nothing_is_fitted_to_a_speaker_known_or_not(lab, joint, tmp_path):
    known = streamaai.evaluate(lab / "anna", joint)
    stranger = streamaai.evaluate(shutil.copytree(lab / "anna", tmp_path / "dora"), joint)
    assert not stranger.speakers["dora"].known
    assert stranger.rmse == pytest.approx(90, abs=3)  # the gap between the origins
    assert stranger.r == pytest.approx(known.r)
    for path in (moved := shutil.copytree(lab / "anna", tmp_path / "Anna/test")).glob("anna*.csv"):
        table = np.loadtxt(path, delimiter=",", skiprows=1)
        write_csv(path, table[:, 0], table[:, 1:] + 50, CHANNELS)
    result = streamaai.evaluate(moved, joint)
    assert result.rmse == pytest.approx(50, abs=1)
    assert result.mean.centred_rmse == pytest.approx(known.mean.centred_rmse)
    assert not result.same_coordinates


def test_a_third_of_each_speaker_is_held_out(lab, tmp_path):
    result = command(
        "train", lab, "-o", tmp_path / "m", "--recipe=paper", "--states=4", "--hold-out"
    )
    assert re.findall(r"^(\w+) +1 ", result.stdout, re.M) == list(MOUTHS)
    assert streamaai.load(tmp_path / "m").about["recordings"] == 6


def test_leaving_one_out_resumes_and_never_trains_on_that_one(lab, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    corpora, folder = [lab / "anna", lab / "ben"], tmp_path / "streamaai/folds"

    def interrupt(stage, done, total):
        if stage == "Training folds" and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        streamaai.leave_one_out(corpora, jobs=1, progress=interrupt, **SMALL)
    (first,) = folder.iterdir()
    made = first.stat().st_mtime_ns
    result = command(
        "evaluate", *corpora, "--leave-one-out", "--recipe=gaussian", "--states=6", "--json"
    )
    assert "1 of 2 folds are ready" in result.stderr
    assert first.stat().st_mtime_ns == made
    assert sorted(streamaai.load(path).about["speakers"] for path in folder.iterdir()) == [
        "anna",
        "ben",
    ]
    by_hand = streamaai.evaluate(corpora[1], streamaai.train(corpora[0], any_voice=True, **SMALL))
    assert json.loads(result.stdout)["speakers"]["ben"]["r"] == pytest.approx(by_hand.r, abs=1e-3)

    edited = shutil.copytree(corpora[0], tmp_path / "anna")
    (edited / "anna_0.csv").write_text((edited / "anna_1.csv").read_text())
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(processes=False, threads_per_worker=1, **settings) as cluster:
        again = streamaai.leave_one_out(
            [edited, corpora[1]], scheduler=cluster.scheduler_address, **SMALL
        )
    assert len(list(folder.iterdir())) == 3  # only the fold that Anna's recordings go into
    assert again.speakers["ben"].r != pytest.approx(by_hand.r, abs=1e-3)


def test_what_cannot_be_left_out_or_started_from_is_refused(lab, joint, default_model):
    with pytest.raises(StreamaaiError, match="two speakers or more"):
        streamaai.leave_one_out(lab / "anna", **SMALL)
    with pytest.raises(StreamaaiError, match="trained on anna"):
        streamaai.leave_one_out(lab, start=replace(default_model, speakers=_twelve(joint.speakers)))
    with pytest.raises(StreamaaiError, match="no encoder"):
        streamaai.train(lab, start=joint)
    with pytest.raises(StreamaaiError, match="leave out --start"):
        streamaai.train(lab, start=default_model, **SMALL)
    assert "--recipe is for --leave-one-out" in command("evaluate", lab, "--recipe=paper").stderr


def _twelve(speakers):
    return replace(speakers, offset=speakers.offset[:, :12], scale=speakers.scale[:, :12])


def test_the_report_explains_its_terms_and_fits_a_phone(lab, joint, tmp_path, page):
    long = shutil.copytree(lab / "anna", tmp_path / "<b>a_speaker_with_a_very_long_name_indeed")
    page.set_viewport_size({"width": 320, "height": 664})
    for corpus, terms in ((lab, "in 90 % interval"), ([long, lab / "ben"], "centred RMSE")):
        streamaai.evaluate(corpus, joint, report=tmp_path / "report.html")
        page.goto((tmp_path / "report.html").as_uri())
        page.locator("summary").first.click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        explained = set(page.locator("dt").all_inner_texts())
        assert {"ul", "tt", "speed / measured", "r in speech", terms} <= explained
        assert "anna_0.wav" in page.locator("details").first.inner_text()


def test_a_kept_model_of_two_speakers_gives_what_it_gave(speech):
    folder = Path(__file__).with_name("formats")
    model = streamaai.load(folder / "v2-speakers.model")
    frames = model.invert(speech, 16_000, compensation="none")
    offset, scale = model.speakers.of("ben")
    own = np.hstack([offset + scale * frames.position, scale * frames.std])
    np.testing.assert_allclose(own[::40], np.loadtxt(folder / "v2-speakers.txt"), atol=0.01)


def test_real_speakers_are_told_apart_and_real_slips_named(data, tmp_path):
    ema = data / "ema"
    found = find_speakers(ema)
    assert list(found.speakers) == ["cxyf", "dpm", "hprc_f01", "mngu0", "mocha_fsew0"]
    assert re.search(
        r"dpm: .* slipped .* ul by .* td by [\d.]+ mm at dpm/train/DPMMA01", found.notes[1]
    )
    by_emotion = rearranged(ema, tmp_path / "dpm", lambda path: path.stem[3:5], "dpm/test/*")
    assert counts(by_emotion) == {"dpm": 35}
    with pytest.raises(StreamaaiError, match=re.escape("--speakers '^(CXYF|DPM)'")):
        counts(rearranged(ema, tmp_path / "both", lambda path: "", "*/test/*"))
