"""From a `--to` URL to its output."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from streamaai.errors import StreamaaiError
from streamaai.live.avatars import packets
from streamaai.live.avatars.lsl import LslOutlet
from streamaai.live.avatars.udp import Avatar
from streamaai.messages.output import Output
from streamaai.mouth.selection import Selection, read_shape_map

# Each scheme's packets, usual port and usual shapes.
_UDP = {
    "vmc": (packets.vmc, 39539, "vrm"),
    "livelink": (packets.live_link, 11111, "arkit"),
    "osc": (packets.osc, 9000, "arkit+tongue+visemes"),
}


def renderer(
    url: str, *, shapes: str | None = None, shape_map: str | os.PathLike[str] | None = None
) -> Output:
    """An output for `Engine.run` or `relay`.

    >>> engine.run(outputs=[streamaai.renderer("vmc://127.0.0.1:39539", shapes="arkit")])
    """
    path = None if shape_map is None else Path(shape_map)
    scheme, _, place = url.partition("://")
    scheme = scheme.lower()
    if scheme == "lsl" and place:
        return LslOutlet(place, Selection(shapes, read_shape_map(path)) if shapes else None)
    try:
        protocol, port, usual = _UDP[scheme]
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or parts.path.strip("/") or parts.query:
            raise ValueError(url)
    except KeyError, ValueError:
        raise StreamaaiError(
            f"{url}: cannot send there; write vmc://HOST:PORT, livelink://HOST:PORT, "
            "osc://HOST:PORT or lsl://NAME"
        ) from None
    Selection(shapes or usual)  # a misspelt set is refused even where it would go unused
    sets = usual if scheme == "livelink" else shapes or usual  # its packet has a fixed layout
    return Avatar((parts.hostname, parts.port or port), protocol, sets, path)
