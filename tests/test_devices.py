import os
import re
import time

import msgpack
import numpy as np
import pytest
import soundfile

from streamaai import StreamaaiError
from streamaai.audio.devices import choose_device, inputs_of_best_host_api
from streamaai.audio.health import InputHealth
from tests.support import command, started


def device(name, rate, inputs=2):
    return {"name": name, "default_samplerate": float(rate), "max_input_channels": inputs}


@pytest.fixture
def windows():
    """The shape of what PortAudio reports there: each device once for each host API."""
    devices = [
        device("Microsoft Sound Mapper - Input", 44_100),
        device("Microphone Array (Realtek High ", 44_100),
        device("Headset (Hands-Free)", 44_100),
        device("Speakers", 48_000, inputs=0),
        device("Headset (Hands-Free)", 16_000, inputs=1),
        device("Microphone Array (Realtek High Definition Audio)", 48_000),
    ]
    host_apis = [
        {"name": "MME", "devices": [0, 1, 2], "default_input_device": 1},
        {"name": "Windows WASAPI", "devices": [3, 4, 5], "default_input_device": 5},
        {"name": "ASIO", "devices": [], "default_input_device": -1},
    ]
    return inputs_of_best_host_api(host_apis, devices)


def test_each_microphone_is_listed_once_on_wasapi_at_its_own_rate(windows):
    assert [(each.number, each.sample_rate) for each in windows] == [(4, 16_000), (5, 48_000)]


@pytest.mark.parametrize(("wanted", "number"), [(None, 5), ("4", 4), (4, 4), ("HEADSET", 4)])
def test_choosing(windows, wanted, number):
    assert choose_device(windows, wanted).number == number


@pytest.mark.parametrize(("wanted", "cause"), [("e", "several"), ("1", "no microphone")])
def test_an_unclear_choice_is_refused(windows, wanted, cause):
    with pytest.raises(StreamaaiError, match=cause):
        choose_device(windows, wanted)


def test_system_names_a_loopback_input_or_says_how_to_get_one(windows):
    with pytest.raises(StreamaaiError, match="Stereo Mix"):
        choose_device(windows, "system")
    loopback = windows[0]._replace(number=9, name="Headset (Hands-Free) [Loopback]")
    assert choose_device([*windows, loopback], "System").number == 9
    assert choose_device([*windows, loopback], "headset").number == 4


@pytest.mark.parametrize("wanted", ["system", "Monitor of Null"])
def test_what_the_computer_plays_is_a_source(
    microphone, endpoint, subscribe, tmp_path, speech, wanted
):
    microphone.open_direct_input().close()  # the default input is now another one, and mute
    listed = command("devices", env=microphone.environment).stdout
    assert re.search(f"{wanted}.*what the computer plays", listed, re.I)
    soundfile.write(tmp_path / "a.wav", speech[:32_000], 16_000)
    subscriber = subscribe()
    with started("run", "--device", wanted, "--bind", endpoint, env=microphone.environment):
        subscriber.recv()
        microphone.play(tmp_path / "a.wav")
        assert any(msgpack.unpackb(subscriber.recv())["speech"] > 0.9 for _ in range(1000))


@pytest.mark.parametrize("wanted", ["system", "Monitor of Null"])
def test_a_monitor_that_vanishes_does_not_give_way_to_the_microphone(
    microphone, endpoint, subscribe, speech, wanted
):
    subscriber = subscribe()
    with (
        microphone.open_direct_input() as voice,
        started("run", "--device", wanted, "--bind", endpoint, env=microphone.environment),
    ):
        subscriber.recv()
        os.set_blocking(voice.fileno(), False)  # nobody may be reading it
        microphone.unplug()
        for piece in np.split(np.repeat(speech[:24_000] * 32767, 3).astype("<i2"), 30):
            voice.write(piece.tobytes())
            time.sleep(0.05)
        microphone.plug_in()
        # More frames than the speech has, so the last ones show that the monitor is back.
        assert all(msgpack.unpackb(subscriber.recv())["speech"] < 0.5 for _ in range(250))


@pytest.mark.parametrize(
    ("start", "is_monitor", "warnings"), [(0, False, 1), (0.1, False, 0), (0, True, 0)]
)
def test_zeros_are_no_fault_of_a_noise_gate_or_a_monitor(caplog, start, is_monitor, warnings):
    health = InputHealth("a", 100, is_monitor)
    for level in [start, *[0] * 9]:
        health.observe(np.full(100, level, np.float32))
    assert len(caplog.records) == warnings
