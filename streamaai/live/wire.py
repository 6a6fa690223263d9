"""The ZeroMQ socket and its msgpack messages, for the sender and for subscribers."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

import msgpack
import zmq
from zmq.utils.monitor import recv_monitor_message

from streamaai.errors import StreamaaiError
from streamaai.messages.addresses import DEFAULT_ENDPOINT
from streamaai.messages.output import VERSION, Message

_BACKLOG = 500  # messages kept for a stalled subscriber; then it, and only it, loses some
_LINGER_MS = 200  # how long the last messages may take to leave
_INSIDE_BACKLOG = 6000  # a recording outlasts a disk that stalls for a minute
_POLL_MS = 50  # a request to stop is noticed only between polls
_LARGEST_MESSAGE = 1 << 20
_HEARTBEAT_MS = 2000  # finds out that another machine has gone


class Subscriber:
    def __init__(self, socket: zmq.Socket[bytes], endpoint: str) -> None:
        self._socket, self.endpoint = socket, endpoint
        socket.linger, socket.maxmsgsize = 0, _LARGEST_MESSAGE
        socket.subscribe(b"")
        with _explained(endpoint, "listen"):
            socket.connect(endpoint)

    def receive(self, wait: bool = True) -> Message | None:
        """None if nothing comes within a moment."""
        if self._socket.poll(_POLL_MS if wait else 0):
            return _decode(self._socket.recv(), self.endpoint)
        return None


class Publisher:
    def __init__(self, socket: zmq.Socket[bytes]) -> None:
        self._socket = socket
        self._packer = msgpack.Packer()
        self._stream = uuid.uuid4().hex
        self.endpoint = socket.getsockopt_string(zmq.LAST_ENDPOINT)
        self.frames = 0
        self._inside = f"inproc://{self._stream}"
        socket.bind(self._inside)

    def send_frame(self, fields: Message) -> None:
        self._send("frame", {"seq": self.frames, **fields})
        self.frames += 1

    def send_end(self) -> None:
        self._send("end", {"frames": self.frames})

    @contextmanager
    def subscribing(self) -> Iterator[Subscriber]:
        """From inside the process, which misses no opening frame."""
        with self._socket.context.socket(zmq.SUB) as socket:
            socket.rcvhwm = _INSIDE_BACKLOG
            subscriber = Subscriber(socket, self._inside)
            self._socket.getsockopt(zmq.EVENTS)  # makes the publisher take the subscription up
            yield subscriber

    def _send(self, kind: str, fields: Message) -> None:
        message = {"v": VERSION, "type": kind, "stream": self._stream, **fields}
        self._socket.send(self._packer.pack(message))


@contextmanager
def publishing(endpoint: str) -> Iterator[Publisher]:
    context = zmq.Context()
    try:
        with context.socket(zmq.PUB) as socket:
            socket.sndhwm, socket.linger = _BACKLOG, _LINGER_MS
            socket.maxmsgsize = _LARGEST_MESSAGE
            with _explained(endpoint, "publish"):
                socket.bind(endpoint.replace("://localhost:", "://127.0.0.1:"))
            yield Publisher(socket)
    finally:
        # This sends the last messages, but would also wait for the socket of an output that hangs.
        ending = threading.Thread(target=context.term, daemon=True)
        ending.start()
        ending.join(1.5 * _LINGER_MS / 1000)


@contextmanager
def subscribing(endpoint: str) -> Iterator[Subscriber]:
    """Waits for an engine to start, and finds it again if it restarts."""
    with zmq.Context() as context, context.socket(zmq.SUB) as socket:
        yield Subscriber(socket, endpoint)


def connections(endpoint: str, stop: threading.Event) -> Iterator[bool]:
    """True each time that an engine is found there, and False when it is gone."""
    with zmq.Context() as context, context.socket(zmq.SUB) as socket:
        socket.linger, socket.heartbeat_ivl = 0, _HEARTBEAT_MS
        events = zmq.EVENT_HANDSHAKE_SUCCEEDED | zmq.EVENT_DISCONNECTED
        with socket.get_monitor_socket(events) as monitor:
            with _explained(endpoint, "listen"):
                socket.connect(endpoint)
            while not stop.is_set():
                if monitor.poll(_POLL_MS):
                    yield recv_monitor_message(monitor)["event"] != zmq.EVENT_DISCONNECTED
            socket.disable_monitor()


def listen(endpoint: str = DEFAULT_ENDPOINT, count: int | None = None) -> Iterator[Message]:
    """An engine's messages, up to its `end` message or count frames. Waits for it to start.

    >>> for message in streamaai.listen(count=100):
    ...     print(message["position"]["tt_y"])
    """
    with subscribing(endpoint) as subscriber:
        frames = 0
        while frames != count:
            if message := subscriber.receive():
                yield message
                if message["type"] == "end":
                    return
                frames += message["type"] == "frame"


def _decode(packet: bytes, endpoint: str) -> Message:
    try:
        message: Message = msgpack.unpackb(packet)
        if message["v"] == VERSION and message["type"]:
            return message
    except ValueError, TypeError, KeyError:
        pass
    raise StreamaaiError(
        f"{endpoint}: this is not a streamaai stream of version {VERSION}; check the endpoint"
    )


@contextmanager
def _explained(endpoint: str, action: str) -> Iterator[None]:
    try:
        yield
    except zmq.ZMQError as error:
        remedy = f"write the endpoint like {DEFAULT_ENDPOINT}"
        if error.errno == zmq.EADDRINUSE:
            remedy = "stop the program that has it, or choose another port with --bind"
        cause = zmq.strerror(error.errno or 0)
        raise StreamaaiError(f"{endpoint}: cannot {action} there ({cause}); {remedy}") from error
