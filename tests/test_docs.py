"""The docs' examples, run as they are written, on files with the names that they use."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import typer
from distributed import LocalCluster

import streamaai
from streamaai.cli.main import app
from streamaai.corpus.sensors.conventions import MOCHA_COLUMNS
from streamaai.corpus.tracks import read_tracks
from streamaai.mouth.selection import read_shape_map
from tests.conftest import need
from tests.lab_files import XYZ, ag501, as_the_device_saw, est, mocha, with_references
from tests.support import COMMAND, Script, blocks_of, command, line_with, started
from tools.locations import ROOT

PAGES = [ROOT / "README.md", ROOT / "models/README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIVE = ("run", "view", "bridge", "practice", "serve")
# These pages' examples are run whole, by a shell, and each has a test of its own.
SCRIPTS = ("any-voice.md", "importing.md", "mocha-timit.md", "exporting.md", "server.md")


def blocks(page, language=""):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [text for kind, text in found if kind == language]


def commands(page):
    text = "".join(blocks(page)).replace("\\\n", "")
    return re.findall(r"(?:^ *|\| |bin/)streamaai (.*)", text, re.M)


@pytest.fixture
def folder(tmp_path, monkeypatch, corpus, speech, paper_model):
    for name in ("corpus/train", "corpus/test", "recordings"):
        shutil.copytree(corpus, tmp_path / name)
    for name in ("anna", "ben"):
        shutil.copytree(corpus, tmp_path / "lab" / name)
        for path in list((tmp_path / "lab" / name).iterdir()):
            path.rename(path.with_name(f"{name}_{path.name}"))
    for name, repeats in (("speech", 1), ("take", 1), ("reading", 4)):
        soundfile.write(tmp_path / f"{name}.wav", np.tile(speech, repeats), 16_000)
    (tmp_path / "class.tsv").write_text("audio\ttext\ntake.wav\tThe style and plan\n")
    (tmp_path / "hand-ins").mkdir()
    shutil.copy(ROOT / "tests/formats/v1.practice.json", tmp_path / "hand-ins")
    paper_model.save(tmp_path / "colleague.model")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "page",
    [each for each in PAGES if commands(each) and each.name not in SCRIPTS],
    ids=lambda page: page.name,
)
def test_commands(page, folder, microphone, paper_model, speech):
    if page.name == "view.md":
        engine = streamaai.Engine(paper_model, Script(blocks_of(speech), 0))
        engine.run("inproc://a", outputs=[streamaai.Recorder("session.jsonl")])
    for line in commands(page):
        name, *arguments = shlex.split(line, comments=True)
        typer.main.get_command(app).commands[name].make_context(name, list(arguments))
        if name in LIVE:
            with started(name, *arguments, env=microphone.environment) as process:
                sign = {"run": "Publishing", "bridge": "Passing", "serve": "http://"}.get(
                    name, "The view is at"
                )
                assert line_with(sign, process.stderr), line
        else:
            is_slow = name == "train" and "--recipe" not in arguments  # test_encoder.py trains best
            result = command(name, *arguments, *["--recipe=gaussian"] * is_slow)
            assert result.returncode == 0, result.stderr


def test_the_demo_reaches_listen_and_the_example_on_the_default_endpoint():
    example = [sys.executable, ROOT / "examples" / "subscriber.py"]
    with subprocess.Popen(example, stdout=subprocess.PIPE, text=True) as subscriber:
        try:
            with started("run", "--demo") as engine:
                assert (
                    "tcp://127.0.0.1:5556"
                    in engine.stderr.readline() + command("listen", "--count", 1).stderr
                )
                lines = command("listen", "--count", 5, "--json").stdout.splitlines()
                printed = subscriber.communicate(timeout=60)[0].splitlines()
        finally:
            subscriber.kill()
    assert np.diff([json.loads(line)["seq"] for line in lines]).tolist() == [1] * 4
    assert len(printed) > 500
    assert subscriber.returncode == 0


def run_in_a_shell(name, folder, replacements=()):
    need(shutil.which("bash"), "needs bash on PATH")
    script = "".join(blocks(ROOT / "docs" / name))
    for written, meant in replacements:
        script = script.replace(written, meant)
    script = f'streamaai() {{ {shlex.join(COMMAND)} "$@"; }}\n{script}'
    strict = ["bash", "-euo", "pipefail", "-c", script]
    result = subprocess.run(strict, cwd=folder, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_importing(tmp_path, speech):
    mouth = np.resize(XYZ[:, [2, 5, 4, 3, 0, 1]], (480, 6, 3))  # in the order that the page names
    plate = np.broadcast_to([[0, 0, 0], [-40, 15, 0], [-40, -15, 0]], (480, 3, 3))
    for name in ("session", "raw"):
        (tmp_path / name).mkdir()
    for number, samples in enumerate(np.array_split(speech, 3)):
        (tmp_path / f"session/{number}.pos").write_bytes(ag501(with_references(mouth)))
        soundfile.write(tmp_path / f"session/{number}.wav", samples, 16_000)
    for seed, name in enumerate(("bite", "take")):
        (tmp_path / f"raw/{name}.pos").write_bytes(
            as_the_device_saw(np.hstack([mouth, plate]), seed)
        )
    assert "mean" in run_in_a_shell("importing.md", tmp_path)
    still, steadied = (read_tracks(tmp_path / f"corpus/{name}.csv") for name in ("0", "take"))
    expected = still.at(steadied.time, steadied.channels)
    np.testing.assert_allclose(steadied.position, expected, atol=1e-3)


def test_mocha_timit(tmp_path, speech):
    """On archives in the corpus's formats."""
    for speaker in ("fsew0", "msak0"):
        (folder := tmp_path / "packed" / speaker).mkdir(parents=True)
        for number, samples in enumerate(np.array_split(speech, 3), 1):
            stem = folder / f"{speaker}_{number:03}"
            soundfile.write(stem.with_suffix(".wav"), samples, 16_000, format="NIST")
            tracks = np.resize(mocha(), (480, len(MOCHA_COLUMNS)))
            stem.with_suffix(".ema").write_bytes(est(MOCHA_COLUMNS, tracks, "<"))
        shutil.make_archive(tmp_path / f"{speaker}_v1.1", "gztar", folder)
    printed = run_in_a_shell("mocha-timit.md", tmp_path)
    assert printed.count("bn_y") == 4
    assert printed.count("the whole recording") == 2
    assert len(read_tracks(tmp_path / "fsew0-six/fsew0_003.csv").channels) == 12


def test_exporting(tmp_path, speech, corpus):
    need(shutil.which("ffmpeg"), "needs ffmpeg on PATH")
    shutil.copytree(corpus, tmp_path / "corpus")
    for name in ("speech.wav", "recordings/a.wav", "shared/recordings/a.wav"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(tmp_path / name, speech[:16_000], 16_000)
    subprocess.run(
        "ffmpeg -v error -i speech.wav -c:a flac talk.mkv".split(), cwd=tmp_path, check=True
    )
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(processes=False, threads_per_worker=1, **settings) as cluster:
        here = {"/shared/": "shared/", "tcp://127.0.0.1:8786": cluster.scheduler_address}
        run_in_a_shell("exporting.md", tmp_path, here.items())
    expected = read_tracks(tmp_path / "speech.csv").position
    np.testing.assert_allclose(np.load(tmp_path / "talk.npz")["position"], expected, atol=1e-3)
    for name in ("tracks/a.csv", "shared/tracks/a.csv"):
        np.testing.assert_allclose(read_tracks(tmp_path / name).position, expected, atol=1e-3)


@pytest.mark.parametrize(
    "page",
    [each for each in PAGES if blocks(each, "python") and each.name != "server.md"],
    ids=lambda page: page.name,
)
def test_python(page, folder, speech):
    names = {"streamaai": streamaai, "samples": speech}
    for block in blocks(page, "python"):
        exec(block, names)
    assert names.keys() & {"frames", "result"}


def test_the_shape_map(tmp_path):
    (tmp_path / "face.toml").write_text(*blocks(ROOT / "docs/renderers.md", "toml"))
    assert read_shape_map(tmp_path / "face.toml").scale["jawOpen"] == 1.5


def test_the_formulas_link_to_their_functions():
    text = (ROOT / "docs/method.md").read_text("utf-8")
    links = re.findall(r"\[`(\w+)`\]\(\.\./(.*?\.py)\)", text)
    assert len(links) > 15
    for name, path in links:
        assert f"def {name}(" in (ROOT / path).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
