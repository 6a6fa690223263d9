"""Forced alignment by the Viterbi algorithm, within a band that follows the reader."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from streamaai.kernels import Doubles, Floats, Integers, kernel
from streamaai.model.frames import Frames
from streamaai.pronunciation.graph import BETWEEN, JUNCTION, Graph, build_graph
from streamaai.pronunciation.prompt import Prompt

_BAND = 2048  # nodes: about 60 words, three quarters of them ahead of the reader
_ANY_SPEECH = 1.6  # a frame
_SHORTEST_BLOCK = 100  # frames; live pushes are joined, so that tracing back takes few calls
_LONGEST_SUBSTITUTE = 30  # frames
_UNHEARD = 0.15  # a phone's mean posterior
_NEVER = -1e30


class Spans(NamedTuple):
    """The best path's stretches, in order: each a phone, a pause or added speech."""

    sound: Integers
    word: Integers
    reading: Integers
    place: Integers
    label: Integers
    start: Integers
    end: Integers
    log_likelihood: float  # of the whole path

    def rows(self, at: int) -> slice:
        return slice(self.start.item(at), self.end.item(at))

    def latest(self, count: int) -> tuple[Spans, int]:
        """The last so many, with their frames counted from the one that is also given."""
        sound, word, reading, place, label, start, end = (each[-count:] for each in self[:7])
        times = start - start[0], end - start[0]
        return Spans(sound, word, reading, place, label, *times, self.log_likelihood), start.item(0)


def align(prompt: Prompt, frames: Frames, confusions: Floats) -> Spans:
    aligner = Aligner(build_graph(prompt, frames.phones), confusions)
    aligner.push(frames.phone_posteriors)
    return _with_substitutes_joined(aligner.spans(finished=True), frames.phone_posteriors)


def _with_substitutes_joined(spans: Spans, posteriors: Floats) -> Spans:
    """Brief added speech beside a phone that was not heard at all is what was said in its place."""
    any_speech, kept = posteriors.shape[1], np.ones(len(spans.sound), bool)
    start, end = spans.start.copy(), spans.end.copy()
    is_brief = (spans.sound == any_speech) & (end - start <= _LONGEST_SUBSTITUTE)
    for at in np.flatnonzero(is_brief & (spans.place == BETWEEN)).tolist():
        beside = [
            (posteriors[spans.rows(each), spans.sound[each]].mean(), each)
            for each in (at - 1, at + 1)
            if 0 <= each < len(kept)
            and spans.place[each] != BETWEEN
            and spans.sound[each] < any_speech
        ]
        if beside and min(beside)[0] < _UNHEARD:
            phone, kept[at] = min(beside)[1], False
            start[phone], end[phone] = min(start[phone], start[at]), max(end[phone], end[at])
    sound, word, reading, place, label = (each[kept] for each in spans[:5])
    return Spans(sound, word, reading, place, label, start[kept], end[kept], spans.log_likelihood)


def log_likelihoods(posteriors: Floats, confusions: Floats) -> Floats:
    """(frames, sounds). Added speech is whichever phone fits best, at a price."""
    phones = np.log(posteriors @ confusions)
    return np.column_stack([phones, phones[:, 1:].max(axis=1) - _ANY_SPEECH])


class _Trellis(NamedTuple):
    """The back pointers of some frames, for the band of nodes that each kept."""

    lows: Integers  # (frames,): the band's first node
    choices: NDArray[np.uint8]  # (frames, band): which of its arcs each node's best path came by


class Aligner:
    def __init__(self, graph: Graph, confusions: Floats) -> None:
        self._graph, self._confusions = graph, confusions
        self._width = min(len(graph.sound), max(_BAND, 4 * int(np.bincount(graph.word).max())))
        self._scores = np.full(len(graph.sound), _NEVER)
        self._scores[0] = 0
        # The nodes of one phone, pause or addition lie together.
        self._span_of = np.diff(np.stack(graph[:5]), prepend=-2).any(axis=0).cumsum()
        self._best = 0
        self._blocks: list[_Trellis] = []
        self._step(np.zeros((1, 0), np.float32))  # a step without sound reaches the junctions

    def push(self, posteriors: Floats) -> None:
        self._step(log_likelihoods(posteriors, self._confusions))

    def _step(self, likelihoods: Floats) -> None:
        lows = np.empty(len(likelihoods), np.int64)
        choices = np.empty((len(likelihoods), self._width), np.uint8)
        low = int(self._blocks[-1][0][-1]) if self._blocks else 0
        if len(likelihoods):
            self._best = _viterbi(
                self._graph, likelihoods, self._scores, self._best, low, _Trellis(lows, choices)
            )
            if len(self._blocks) > 1 and len(self._blocks[-1][0]) < _SHORTEST_BLOCK:
                earlier = self._blocks.pop()
                lows, choices = np.append(earlier[0], lows), np.vstack([earlier[1], choices])
            self._blocks.append(_Trellis(lows, choices))

    def spans(self, finished: bool) -> Spans:
        """Once finished, the words not reached count as skipped, and cost as much."""
        graph = self._graph
        node = len(self._scores) - 1
        if not (finished and self._scores[node] > _NEVER / 2):
            node = self._best
        parts, total = [np.empty(0, np.int64)], self._scores.item(node)
        for block in self._blocks[:0:-1]:
            parts.append(np.empty(len(block.lows), np.int64))
            node = _backtrack(graph, block, node, parts[-1])
        path = np.concatenate(parts[::-1])
        start = np.flatnonzero(np.diff(self._span_of[path], prepend=-1))
        sound, word, reading, place, label = (each[path[start]] for each in graph[:5])
        return Spans(
            sound, word, reading, place, label, start, np.append(start, len(path))[1:], total
        )


@kernel
def _viterbi(
    graph: Graph, likelihoods: Floats, scores: Doubles, best: int, low: int, trellis: _Trellis
) -> int:
    """Moves each node's best path score on by (frames, sounds), and gives the best node.

    best and low are the best node and the band's start before these frames.
    """
    sound, first_arc, source, cost = graph.sound, graph.first_arc, graph.source, graph.cost
    lows, choices = trellis
    width, started = choices.shape[1], likelihoods.shape[1] > 0
    fresh = np.empty(width)
    for t in range(len(likelihoods)):
        behind = low
        lows[t] = low = max(low, min(best - width // 4, len(scores) - width))
        top = _NEVER
        for node in range(low, low + width):
            score, choice = (0.0 if node == 0 and not started else _NEVER), 0
            for arc in range(first_arc[node], first_arc[node + 1]):
                if source[arc] < low:
                    continue
                # A junction is reached within the frame; a sound, from the frame before.
                is_now = sound[node] == JUNCTION
                offer = (fresh[source[arc] - low] if is_now else scores[source[arc]]) - cost[arc]
                if offer > score:
                    score, choice = offer, arc - first_arc[node]
            if sound[node] != JUNCTION:
                score = score + likelihoods[t, sound[node]] if started else _NEVER
                if score > top:
                    top, best = score, node
            fresh[node - low], choices[t, node - low] = score, choice
        for node in range(behind, low + width):
            scores[node] = fresh[node - low] if node >= low else _NEVER
    return best


@kernel
def _backtrack(graph: Graph, trellis: _Trellis, node: int, path: Integers) -> int:
    """Fills path with each frame's node, back from this one. Gives the node before them."""
    sound, first_arc, source = graph.sound, graph.first_arc, graph.source
    lows, choices = trellis
    for t in range(len(lows) - 1, -1, -1):
        while sound[node] == JUNCTION:
            node = source[first_arc[node] + choices[t, node - lows[t]]]
        path[t] = node
        node = source[first_arc[node] + choices[t, node - lows[t]]]
    return node
