"""Shapes as the UDP packets of VMC, plain OSC and Live Link Face."""

import struct
import time
import uuid
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from pythonosc.osc_bundle_builder import IMMEDIATELY, OscBundleBuilder
from pythonosc.osc_message import OscMessage
from pythonosc.osc_message_builder import build_msg

from streamaai.mouth.selection import Selection

Packer = Callable[[NDArray[np.float64]], list[bytes]]
"""From the values of a selection to its datagrams."""

LARGEST_DATAGRAM = 1472  # bytes; Ethernet splits a larger one, and many receivers drop it
_BUNDLE_HEADER = 16  # bytes
_SUBJECT = b"streamaai"
_DEVICE = str(uuid.uuid5(uuid.NAMESPACE_OID, "streamaai")).upper().encode()
_LIVE_LINK_FPS = 60
_LIVE_LINK_SLOTS = {
    "jawForward": 14,
    "jawOpen": 17,
    "mouthClose": 18,
    "mouthFunnel": 19,
    "mouthPucker": 20,
    "mouthStretchLeft": 29,
    "mouthStretchRight": 30,
    "mouthRollLower": 31,
    "mouthRollUpper": 32,
    "mouthPressLeft": 35,
    "mouthPressRight": 36,
    "mouthLowerDownLeft": 37,
    "mouthLowerDownRight": 38,
    "mouthUpperUpLeft": 39,
    "mouthUpperUpRight": 40,
    "tongueOut": 51,
}


def vmc(selection: Selection) -> Packer:
    values = [build_msg("/VMC/Ext/Blend/Val", [name, 0.0]) for name in selection.names]
    return _bundles(values, [build_msg("/VMC/Ext/Blend/Apply", [])])


def osc(selection: Selection) -> Packer:
    """A name that starts with / is a whole address; any other is a VRChat parameter."""
    addresses = (n if n[0] == "/" else f"/avatar/parameters/{n}" for n in selection.names)
    return _bundles([build_msg(address, [0.0]) for address in addresses])


def live_link(selection: Selection) -> Packer:
    header = b"\x06" + b"".join(struct.pack(">i", len(each)) + each for each in (_DEVICE, _SUBJECT))
    slots = [_LIVE_LINK_SLOTS[shape] for shape in selection.shapes]
    curves = np.zeros(61, ">f4")

    def pack(values: NDArray[np.float64]) -> list[bytes]:
        curves[slots] = values
        now = time.time()
        frame, part = divmod((now + time.localtime(now).tm_gmtoff) % 86_400 * _LIVE_LINK_FPS, 1)
        timing = struct.pack(">ifiiB", int(frame), part, _LIVE_LINK_FPS, 1, len(curves))
        return [header + timing + curves.tobytes()]

    return pack


def _bundles(messages: Sequence[OscMessage], ending: Sequence[OscMessage] = ()) -> Packer:
    """As few as hold the messages. Built once; after that only each message's float changes."""
    builders: list[OscBundleBuilder] = []
    starts, ends = [0], [0]  # of the bundles and of the messages, were they laid end to end
    for message in (*messages, *ending):
        at, size = ends[-1], 4 + message.size
        if not builders or at + size - starts[-1] > LARGEST_DATAGRAM:
            builders.append(OscBundleBuilder(IMMEDIATELY))
            starts.append(at)
            at += _BUNDLE_HEADER
        builders[-1].add_content(message)
        ends.append(at + size)
    words = np.frombuffer(bytearray(b"".join(each.build().dgram for each in builders)), ">f4")
    slots = np.array(ends[1 : 1 + len(messages)]) // 4 - 1
    bundles = np.split(words, [start // 4 for start in starts[2:]])

    def pack(values: NDArray[np.float64]) -> list[bytes]:
        words[slots] = values
        return [bundle.tobytes() for bundle in bundles]

    return pack
