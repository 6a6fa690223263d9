"""Serves a page on loopback, and passes messages to it and commands from it."""

import asyncio
import json
import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket

from streamaai.errors import StreamaaiError
from streamaai.messages.addresses import DEFAULT_PORT
from streamaai.messages.output import Message, Output
from streamaai.model.model import Model
from streamaai.pages.rendering import STATIC
from streamaai.web.application import Application
from streamaai.web.guard import Guard
from streamaai.web.hosting import BackgroundServer
from streamaai.web.limits import Limits
from streamaai.web.service import Service
from streamaai.web.sockets import GONE

_HISTORY = 3000  # messages: 30 s, for a page that comes late
_BACKLOG = _HISTORY + 100  # for one that falls behind

Command = Callable[[Message], Message | None]


class View(Output):
    """Serves from its making to its closing. Port 0 takes any that is free.

    >>> view = streamaai.View()
    >>> print(view.url)
    >>> engine.run(outputs=[view])

    A page of one's own is served with the files below its folder. It may stream its own sound,
    which `model` inverts, and `routes` are Starlette's, served under the same rules.
    The page gets lists of messages: first `{"type": "state", ...}`, again whenever `set_state` is
    called, and whatever is given to `send`. What it sends, `{"command": name, ...}`, goes to
    `commands[name]` on a worker thread. A message that this returns goes to that page alone, as
    does a StreamaaiError, as type `error`.
    """

    def __init__(
        self,
        port: int = DEFAULT_PORT,
        *,
        page: str | os.PathLike[str] = STATIC / "index.html",
        commands: Mapping[str, Command] | None = None,
        largest_command: int = 1 << 12,
        model: Model | None = None,
        routes: Sequence[BaseRoute] = (),
    ) -> None:
        home = Path(page).resolve()
        if home.suffix != ".html" or not home.is_file():
            raise StreamaaiError(f"{page}: there is no such .html file; check the path")
        self.visited = threading.Event()
        """Set once a page has connected."""
        self._commands, self._largest = dict(commands or {}), largest_command
        self._state: Message = {"type": "state", "commands": list(self._commands)}
        self._history: deque[str] = deque(maxlen=_HISTORY)
        self._pages: dict[asyncio.Event, deque[str]] = {}
        routes = [WebSocketRoute("/frames", self._attend), *routes]
        application = Application(Service(model, Limits()), Guard(), home, routes)
        self._server = BackgroundServer(application, port)
        self.url = self._server.url

    def send(self, message: Message) -> None:
        """Safe from any thread."""
        self._server.call(self._pass_on, message, True)

    def set_state(self, **values: object) -> None:
        """Values that every page, now and later, is told."""
        self._state = self._state | values
        self._server.call(self._pass_on, self._state, False)

    def close(self) -> None:
        self._server.close()

    def _pass_on(self, message: Message, keep: bool) -> None:
        text = _as_json(message)
        if keep:
            self._history.append(text)
        for woken, waiting in self._pages.items():
            waiting.append(text)
            woken.set()

    async def _attend(self, page: WebSocket) -> None:
        if "origin" not in page.headers:  # programs have the engine's own stream
            await page.close()
            return
        await page.accept()
        waiting, woken = deque([_as_json(self._state), *self._history], _BACKLOG), asyncio.Event()
        self._pages[woken] = waiting
        self.visited.set()
        feeder = asyncio.create_task(_feed(page, waiting, woken))
        try:
            with suppress(*GONE):
                while (event := await page.receive())["type"] == "websocket.receive":
                    await self._obey(page, event.get("text") or "")
        finally:
            del self._pages[woken]
            feeder.cancel()

    async def _obey(self, page: WebSocket, text: str) -> None:
        if len(text) > self._largest:
            await page.close(1009, "the command is too large")
            return
        try:
            request = json.loads(text)
            command = self._commands[request["command"]]
        except ValueError, TypeError, KeyError, RecursionError:
            await page.close(1003, "unknown command")
            return
        try:
            reply = await asyncio.to_thread(command, request)
        except StreamaaiError as error:
            reply = {"type": "error", "message": str(error)}
        except Exception:
            logging.getLogger(__name__).exception("The page's %r failed", request["command"])
            return
        if reply:
            await page.send_text(f"[{_as_json(reply)}]")


async def _feed(page: WebSocket, waiting: deque[str], woken: asyncio.Event) -> None:
    """All that has gathered goes as one list, so a slow page catches up in one step."""
    with suppress(*GONE):
        while True:
            woken.clear()
            batch = f"[{','.join(waiting)}]"
            waiting.clear()
            await page.send_text(batch)
            await woken.wait()


def _as_json(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))
