"""ICT-FaceKit's head, in the standard mouth's place, with its shapes mended for speech.

All is in mm, with x left, y up, z forward and the origin at the tip of the upper incisors.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import depth_first_order
from scipy.spatial import ConvexHull, KDTree

from streamaai.kernels import Doubles, Integers
from streamaai.mouth.shapes import ARKIT
from tools.locations import DATA

BLINKS = ("eyeBlinkLeft", "eyeBlinkRight")
_INCISOR_TIP = (0, -35.3, 106.8)
_FIRST_OF_TONGUE = 16611  # the scan's own tongue is a flap with no root, and is left out
_SEAL = 0.022  # of mouthClose: the scan's lips rest slightly apart
_FRIENDLY = {"mouthSmileLeft": 0.1, "mouthSmileRight": 0.1}
# Shapes that draw a lip back, and the weight up to which it stays in front of the teeth.
_RETRACTING = {"mouthRollLower": 0.5, "mouthRollUpper": 0.5, "mouthPress": 1, "mouthStretch": 1}
_SLACK = 0.4  # mm: the jaw is never quite shut in speech


@dataclass(frozen=True)
class Mesh:
    vertices: Doubles
    triangles: Integers
    shapes: Mapping[str, Doubles]  # each one's offsets

    def part(self, chosen: Integers) -> Mesh:
        """These vertices, in order, with their triangles and the shapes that move them."""
        triangles = self.triangles[np.isin(self.triangles, chosen).all(axis=1)]
        shapes = {name: each[chosen] for name, each in self.shapes.items()}
        moving = {name: each for name, each in shapes.items() if abs(each).max() > 0.3}
        return Mesh(self.vertices[chosen], np.searchsorted(chosen, triangles), moving)

    def normals(self) -> Doubles:
        a, b, c = self.vertices[self.triangles.T]
        sums = np.zeros_like(self.vertices)
        np.add.at(sums, self.triangles, np.cross(b - a, c - a)[:, None])
        return sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-9)

    def profile(self) -> tuple[Integers, Integers]:
        """Of the skin, in the middle plane: the way from the neck over the chin and the lip to the
        lower gum, and the way from the upper gum over the face and the crown to the neck."""
        middle = abs(self.vertices[:, 0]) < 0.01
        edges = np.vstack([self.triangles[:, pair] for pair in ([0, 1], [1, 2], [2, 0])])
        edges = edges[middle[edges].all(axis=1)]
        graph = coo_matrix((np.ones(len(edges)), edges.T), shape=(len(middle),) * 2)
        _, y, z = self.vertices.T
        start = np.where(middle, y - z, np.inf).argmin()
        line = depth_first_order(graph.tocsr(), start, directed=False, return_predecessors=False)
        throat = int(np.flatnonzero((z[line] < -90) & (y[line] > -30))[0])
        lower_gum = np.flatnonzero((y[line[:throat]] > -12) & (z[line[:throat]] > -9))[-1]
        upper_gum = throat + np.flatnonzero((y[line[throat:]] < 13) & (z[line[throat:]] > -9))[0]
        return line[: lower_gum + 1], line[upper_gum:]

    def incisor(self) -> Integers:
        """Of a row of teeth: the outline of the front one, seen from the side."""
        x, _, z = self.vertices.T
        own = np.flatnonzero((x > 0.3) & (x < 4) & (z > -16))
        return own[ConvexHull(self.vertices[own, 1:]).vertices]


def read_scan() -> dict[str, Mesh]:
    """The parts that are shown. `mouth` is the inside of the lips and cheeks."""
    scan = np.load(DATA / "heads/ict-face.npz")
    shapes = dict(
        zip(scan["shape_names"].tolist(), scan["shape_offsets"].astype(float), strict=True)
    )
    vertices = scan["vertices"].astype(float) - _INCISOR_TIP + _SEAL * shapes["mouthClose"]
    vertices += sum(weight * shapes[name] for name, weight in _FRIENDLY.items())
    vertices[abs(scan["vertices"][:, 0]) < 0.01, 0] = 0
    edges = [*scan["part_starts"], len(vertices)]
    parts = {name: np.arange(*edges[i : i + 2]) for i, name in enumerate(scan["part_names"])}
    skin = np.arange(parts["eye_sockets"][-1] + 1)
    gums = np.arange(parts["gums_and_tongue"][0], _FIRST_OF_TONGUE)
    kept = {name: shapes[name] for name in (*ARKIT, *BLINKS) if name in shapes}
    whole = Mesh(vertices, scan["triangles"].astype(np.int64), kept)
    hard = vertices[np.r_[gums, parts["upper_teeth"], parts["lower_teeth"]]]
    return {
        "skin": _kept_off(hard, whole.part(skin)),
        "gums": whole.part(gums),
        "upperTeeth": whole.part(parts["upper_teeth"]),
        "lowerTeeth": whole.part(parts["lower_teeth"]),
        "leftEye": whole.part(parts["left_sclera"]),
        "rightEye": whole.part(parts["right_sclera"]),
    }


def _kept_off(hard: Doubles, skin: Mesh) -> Mesh:
    """The scan's lips roll in through the teeth; here they stop where the teeth begin.

    A lip moves as a whole, so each point may go as far as the tightest one behind it.
    """
    room, _ = KDTree(hard).query(skin.vertices)
    lips = np.flatnonzero((skin.vertices[:, 2] > -25) & (abs(skin.vertices[:, 1]) < 35))
    tree, room = KDTree(skin.vertices[lips, :2]), room[lips] + _SLACK
    for radius, gather in ((2, np.min), (5, np.mean)):
        room = np.array([gather(room[near]) for near in tree.query_ball_point(tree.data, radius)])
    shapes = dict(skin.shapes)
    for name, offsets in skin.shapes.items():
        if weight := _RETRACTING.get(name.removesuffix("Left").removesuffix("Right")):
            shapes[name] = offsets.copy()
            shapes[name][lips, 2] = offsets[lips, 2].clip(min=-room / weight)
    return replace(skin, shapes=shapes)
