"""What Windows does differently, done by stand-ins. None of this has run on Windows itself."""

import ctypes
import os
import sys
import threading
import time
from pathlib import PureWindowsPath
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
from scipy.signal import resample_poly

import streamaai
from streamaai.audio import devices
from streamaai.export.batch.tasks import relative_places
from tests.support import Collector, command, correlations, positions


class PortAudio:
    """sounddevice, with the refusals of its host API. Each device plays its samples and is gone."""

    _initialized = 1

    class PortAudioError(Exception):
        pass

    def __init__(self, host_api, microphones):
        self.host_api, self.microphones, self.com = host_api, list(microphones), set()

    def _terminate(self):
        pass

    _initialize = _terminate

    def WasapiSettings(self, auto_convert=False):
        return SimpleNamespace(auto_convert=auto_convert)

    def query_hostapis(self):
        return [{"name": self.host_api, "devices": [0], "default_input_device": 0}]

    def query_devices(self):
        rate, samples = self.microphones[0]
        channels = samples.shape[1]
        return [{"name": "Mic", "default_samplerate": rate, "max_input_channels": channels}]

    def InputStream(self, samplerate, channels, blocksize, callback, extra_settings=None, **_):
        rate, samples = self.microphones[0]
        if extra_settings and self.host_api != "Windows WASAPI":
            raise self.PortAudioError("Incompatible host API specific stream info")
        is_converted = extra_settings and extra_settings.auto_convert
        if (samplerate, channels) != (rate, samples.shape[1]) and not is_converted:
            raise self.PortAudioError("Invalid sample rate or number of channels")

        def play():
            times = SimpleNamespace(currentTime=0, inputBufferAdcTime=0)
            for start in range(0, len(samples), blocksize):
                block = samples[start : start + blocksize, :channels].astype(np.float32)
                callback(block, len(block), times, SimpleNamespace(input_overflow=False))
                time.sleep(0.01)
            self.microphones = self.microphones[1:] or self.microphones
            stream.active = False

        def start():
            if self.host_api == "Windows WASAPI" and threading.get_ident() not in self.com:
                raise self.PortAudioError("Error starting stream: Unanticipated host error")
            threading.Thread(target=play, daemon=True).start()

        return (stream := SimpleNamespace(start=start, close=lambda: None, active=True))


def run(model, frames):
    def tap(*_):
        if engine.status.frames >= frames:
            engine.stop()

    engine = streamaai.Engine(model, streamaai.Microphone(), tap=tap)
    giving_up = threading.Timer(20, engine.stop)
    giving_up.start()
    try:
        engine.run("inproc://a", outputs=[got := Collector()])
    finally:
        giving_up.cancel()
    assert len(got) > frames
    return got[:frames]


@pytest.mark.parametrize("channels", [2, 4])
def test_wasapi_is_started_with_com_and_converts(default_model, speech, monkeypatch, channels):
    audio = PortAudio("Windows WASAPI", [(16_000, np.tile(speech[:, None], channels))])
    ole32 = SimpleNamespace(
        CoInitializeEx=lambda *_: audio.com.add(threading.get_ident()) or 0,
        CoUninitialize=lambda: audio.com.remove(threading.get_ident()),
    )
    monkeypatch.setitem(sys.modules, "sounddevice", audio)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(ole32=ole32), raising=False)
    monkeypatch.setattr(devices, "sys", SimpleNamespace(platform="win32"), raising=False)
    expected = default_model.invert(speech, 16_000).position[:20]
    np.testing.assert_allclose(positions(run(default_model, 20)), expected, atol=1e-3)
    assert not audio.com


@pytest.mark.parametrize("rates", [(48_000, 16_000), (16_000, 44_100)])
def test_a_replacement_microphone_may_have_another_rate(default_model, speech, monkeypatch, rates):
    parts = zip(rates, (speech[:4_000], speech[4_000:]), (1, 2), strict=True)
    microphones = [(r, np.tile(resample_poly(x, r, 16_000)[:, None], n)) for r, x, n in parts]
    monkeypatch.setitem(sys.modules, "sounddevice", PortAudio("ALSA", microphones))
    frames = run(default_model, 150)
    expected = default_model.invert(speech, 16_000).position[:150]
    assert correlations(positions(frames), expected).mean() > 0.97
    steps = np.diff([frame["time"] for frame in frames])
    assert np.count_nonzero(abs(steps - 0.01) > 1e-6) == 1


def test_redirected_output_keeps_any_name(tmp_path, speech):
    soundfile.write(tmp_path / "録音.flac", speech[:21_000], 16_000)
    code_page = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "utf-8"}
    result = command("assess", "録音.flac", "--text", "The style", cwd=tmp_path, **code_page)
    assert result.stdout.startswith("録音.flac: ")
    assert "不在.wav" in command("invert", "不在.wav", "-o", "a.csv", **code_page).stderr


@pytest.mark.parametrize(
    ("names", "places"),
    [
        (["C:/a/x.wav", "D:/a/x.wav"], ["C/a/x.wav", "D/a/x.wav"]),
        (["C:/x.wav", "//lab/takes/x.wav"], ["C/x.wav", "lab_takes/x.wav"]),
        (["C:/Takes/a/x.wav", "c:/takes/b/x.wav"], ["a/x.wav", "b/x.wav"]),
    ],
)
def test_inputs_on_two_drives_stay_apart(names, places):
    paths = list(map(PureWindowsPath, names))
    found = relative_places([path.parent for path in paths], paths)
    assert [place.as_posix() for place in found] == places
