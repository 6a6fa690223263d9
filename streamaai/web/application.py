"""The server as an ASGI application."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Match, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from streamaai.errors import StreamaaiError
from streamaai.messages.addresses import DEFAULT_MAX_STREAMS
from streamaai.messages.output import VERSION
from streamaai.model.model import Model, as_model
from streamaai.pages.rendering import STATIC
from streamaai.storage.paths import AnyPath
from streamaai.web import player, practice, streams, uploads
from streamaai.web.guard import Guard
from streamaai.web.limits import CODES, Limits, Refusal, reason_for
from streamaai.web.service import Service, service_of
from streamaai.web.site import Site, page_route

ROUTES: list[BaseRoute] = [
    *streams.ROUTES,
    *uploads.ROUTES,
    *practice.ROUTES,
    *player.ROUTES,
]
"""What every server offers, `serve` and a view alike. Each needs the token, if there is one."""


def app(
    model: Model | AnyPath | None = None,
    token: str | None = None,
    allow_origins: Iterable[str] = (),
    *,
    max_streams: int = DEFAULT_MAX_STREAMS,
) -> Application:
    """What `streamaai serve` serves, to run with any ASGI server or to mount in a program.

    >>> api.mount("/mouth", streamaai.app(token=os.environ["STREAMAAI_TOKEN"]))
    """
    guard = Guard(token, allow_origins)
    return Application(Service(as_model(model), Limits(streams=max_streams)), guard)


class Application(Starlette):
    """The routes come before the usual ones. The page is served at /, with its folder's files."""

    def __init__(
        self,
        service: Service,
        guard: Guard,
        page: Path = STATIC / "index.html",
        routes: Sequence[BaseRoute] = (),
    ) -> None:
        private = [*routes, *ROUTES, page_route("/", page), Route("/metrics", _metrics)]
        private.append(WebSocketRoute("/frames", _no_engine))
        super().__init__(
            routes=[Route("/healthz", _health), *private, Mount("/", Site(page.parent))],
            middleware=[
                Middleware(CORSMiddleware, guard.origins, ["GET", "POST"], ["*"]),
                Middleware(_Guarded, guard, private),
            ],
            exception_handlers={StreamaaiError: _refusal},
            lifespan=self.lifespan,
        )
        self.state.service = service

    def lifespan(self, program: object = None) -> AbstractAsyncContextManager[None]:
        """For a program that mounts this: its own lifespan may be this one, or enter it."""
        return self.state.service.lifespan()


class _Guarded:
    """A page's scripts are fetched without the token, so only the private routes need it."""

    def __init__(self, app: ASGIApp, guard: Guard, private: Sequence[BaseRoute]) -> None:
        self._app, self._guard, self._private = app, guard, private

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] != "lifespan":
            is_private = any(each.matches(scope)[0] is not Match.NONE for each in self._private)
            try:
                self._guard.check(scope, is_private)
            except Refusal as refusal:
                answer = await _refusal(HTTPConnection(scope), refusal)
        await answer(scope, receive, send)


async def _refusal(request: HTTPConnection, error: Exception) -> Response:
    service_of(request).metrics.refusals.labels(reason := reason_for(error)).inc()
    status = CODES[reason][0]
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"v": VERSION, "type": "error", "message": str(error)}, status, headers)


async def _health(request: Request) -> Response:
    await (service := service_of(request)).ready()
    return PlainTextResponse(*(("stopping\n", 503) if service.stopping else ("ready\n", 200)))


async def _metrics(request: Request) -> Response:
    return Response(service_of(request).metrics.text(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _no_engine(page: WebSocket) -> None:
    """Tells a page that would follow an engine to use the browser's own sound."""
    await page.accept()
    await page.send_json([{"type": "state", "commands": [], "standalone": True}])
    await page.close()
