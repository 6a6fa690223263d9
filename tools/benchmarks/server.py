"""`streamaai serve` with one worker on one core, and the load on another."""

import http.client
import io
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from urllib.parse import urlsplit

import numpy as np
import psutil
import soundfile

from tools.benchmarks import load
from tools.servers import served
from tools.tables import print_header, print_row

_SECONDS = 20
_PACKETS = _SECONDS / load.PACKET_SECONDS


def server_tables() -> None:
    first, *_, last = cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [first])
    with served() as (url, process):
        os.sched_setaffinity(0, [last])
        worker = psutil.Process(process.pid)
        load.run(url, 2, 1)
        _first_frames(url)
        _memory(url, worker)
        _neighbours(url)
        _connections(url, worker)
    os.sched_setaffinity(0, cores)


def _connections(url: str, worker: psutil.Process) -> None:
    print_header("Connections", "Format", "Median, ms", "99th, ms", "Lost", "CPU a packet, µs")
    loads = [(count, "msgpack") for count in (1, 50, 150, 200, 250, 300)]
    for count, form in [*loads, (150, "json")]:
        before = sum(worker.cpu_times()[:2])
        outcome = load.run(url, count, _SECONDS, form)
        cpu = 1e6 * (sum(worker.cpu_times()[:2]) - before) / count / _PACKETS
        print_row(count, form, *_percentiles(outcome.delays_ms), outcome.lost, f"{cpu:.0f}")


def _first_frames(url: str) -> None:
    print_header("A reply sent at once", "First frames, median ms", "99th, ms", "All, median ms")
    for seconds in (2, 20):
        reply, times = load.on_the_wire(load.speech(seconds).tobytes()) + load.END, []
        for _ in range(100):
            client = load.Client(url)
            with client.socket:
                started = time.perf_counter()
                client.socket.sendall(reply)
                client.wait_for("frames")
                first = time.perf_counter()
                while client.frames < 100 * seconds - 2:
                    client.wait_for("frames")
                times.append([first - started, time.perf_counter() - started])
        firsts, wholes = 1000 * np.transpose(times)
        print_row(f"{seconds} s", *_percentiles(firsts), f"{np.median(wholes):.1f}")


def _memory(url: str, worker: psutil.Process) -> None:
    """They come 50 at a time. Half end their utterance, and half vanish in the middle of it."""
    print_header("Connections so far", "Resident memory, MB")
    audio = load.on_the_wire(load.speech(0.2).tobytes())
    for count in range(50, 10_001, 50):
        clients = [load.Client(url) for _ in range(50)]
        for number, client in enumerate(clients):
            client.socket.sendall(audio + load.END * (number % 2))
        for number, client in enumerate(clients):
            client.wait_for("end" if number % 2 else "frames")
            client.socket.close()
        if count in (500, 1000, 2000, 5000, 10_000):
            print_row(count, f"{worker.memory_info().rss / 1e6:.1f}")


def _neighbours(url: str) -> None:
    print_header("50 live connections, beside", "Median, ms", "99th, ms", "Lost")
    troubles: dict[str, tuple[Callable[[str, bytes], None], bytes]] = {
        "10-minute uploads": (_upload, _wav(600)),
        "audio as fast as it is read": (_flood, load.on_the_wire(load.speech(1).tobytes())),
        "one-byte messages": (_flood, load.on_the_wire(b"x") * 40_000),
    }
    for name, (trouble, data) in troubles.items():
        # Forked, it is at work before the load starts.
        neighbour = multiprocessing.get_context("fork").Process(target=trouble, args=[url, data])
        neighbour.start()
        outcome = load.run(url, 50, _SECONDS)
        assert neighbour.is_alive()
        neighbour.kill()
        neighbour.join()
        print_row(name, *_percentiles(outcome.delays_ms), outcome.lost)


def _flood(url: str, data: bytes) -> None:
    def discard() -> None:
        while socket.recv(1 << 20):
            pass

    socket = load.Client(url).socket
    threading.Thread(target=discard, daemon=True).start()
    while True:
        socket.sendall(data)


def _upload(url: str, data: bytes) -> None:
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    while True:
        connection.request("POST", "/v1/invert", data)
        assert connection.getresponse().read().startswith(b"time,")


def _wav(seconds: float) -> bytes:
    soundfile.write(file := io.BytesIO(), load.speech(seconds), load.RATE, format="WAV")
    return file.getvalue()


def _percentiles(milliseconds: np.ndarray) -> list[str]:
    return [f"{each:.1f}" for each in np.percentile(milliseconds, [50, 99])]
