"""The practice page's routes. The server keeps nothing: each request brings all that it needs."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable
from functools import cache

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from streamaai.audio.file import AudioFile
from streamaai.audio.source import DEMO_CLIP
from streamaai.errors import StreamaaiError
from streamaai.frontend.settings import ANALYSIS_RATE
from streamaai.messages.columns import as_json
from streamaai.messages.output import Message
from streamaai.pages.rendering import STATIC
from streamaai.phonetics.english.sounds import LESSONS
from streamaai.pronunciation.assessor import Assessor, default_assessor
from streamaai.pronunciation.classroom import hand_in
from streamaai.pronunciation.practice.exercises import Imitating, Reading
from streamaai.pronunciation.practice.lessons import demonstration, lessons
from streamaai.pronunciation.practice.word_list import (
    MAX_BYTES,
    UncertainColumnError,
    read_word_list,
)
from streamaai.pronunciation.prompt import read_prompt
from streamaai.pronunciation.report import report_html
from streamaai.pronunciation.results import CAUTION
from streamaai.pronunciation.textgrid import textgrid_text
from streamaai.web import listener
from streamaai.web.limits import MIB, Refusal
from streamaai.web.listener import MAX_TEACHER_SECONDS, MAX_TEXT, Movement
from streamaai.web.query import choice
from streamaai.web.service import service_of
from streamaai.web.site import page_route
from streamaai.web.sockets import Connection, socket_route

_LARGEST_BODY = 4 * MIB  # an attempt with its voice
_rehearsing = threading.Lock()

Handler = Callable[[Assessor, QueryParams, bytes], str]


def ready_assessor() -> Assessor:
    with _rehearsing:
        return _rehearsed()


@cache
def _rehearsed() -> Assessor:
    """Compiles and loads all that an attempt needs, before a learner is waiting."""
    assessor, samples = default_assessor(), AudioFile(DEMO_CLIP).at_analysis_rate().astype(float)
    assessor.model.compile(48_000, include=["visemes"])
    frames = assessor.model.invert(samples, ANALYSIS_RATE)
    prompt = read_prompt(f"The style and plan. {LESSONS['sentences'][0]}")
    for exercise in Reading(assessor, prompt), Imitating(assessor, assessor.frames_of(samples)):
        exercise.push(samples, frames)
        listener.result_of(exercise.finish(), samples)
    return assessor


@cache
def _lessons_json(assessor: Assessor) -> str:
    limits = {"text": MAX_TEXT, "teacher": MAX_TEACHER_SECONDS, "list": MAX_BYTES}
    file = {"format": hand_in.FORMAT, "version": hand_in.VERSION}
    facts = {"caution": CAUTION, "limits": limits, "file": file}
    return as_json(lessons(assessor) | facts | {"names": Movement(assessor.model).names})


def _prompt(assessor: Assessor, query: QueryParams, body: bytes) -> str:
    shown, frames = demonstration(assessor, listener.prompts_of(_object(body))[0])
    return as_json({"shown": shown} | Movement(assessor.model).whole(frames))


def _word_list(assessor: Assessor, query: QueryParams, body: bytes) -> str:
    try:
        columns = [read_word_list(query.get("name", "the list"), body)]
    except UncertainColumnError as error:
        columns = error.columns
    return json.dumps({"columns": [column._asdict() for column in columns]})


def _teacher(assessor: Assessor, query: QueryParams, body: bytes) -> str:
    return as_json(Movement(assessor.model).whole(listener.teacher_of(assessor, body)))


def _export(assessor: Assessor, query: QueryParams, body: bytes) -> str:
    request = _object(body)
    try:
        attempt = hand_in.from_json(hand_in.Attempt, request, "the attempt")
        name, pictures = str(request.get("pupil", "")), dict(request.get("pictures", {}))
        if choice(query, "form", ("html", "TextGrid")) == "TextGrid":
            return json.dumps(textgrid_text(attempt.result))
        heading = name, attempt.date[:16].replace("T", " ")
        return json.dumps(report_html(assessor, attempt.result, heading, pictures, attempt.wav))
    except (ValueError, TypeError) as error:
        raise StreamaaiError(f"the attempt is damaged ({error}); make it again") from error


def _object(body: bytes) -> Message:
    try:
        return dict(json.loads(body))
    except (ValueError, TypeError, RecursionError) as error:
        raise StreamaaiError("the request is no JSON object; reload the page") from error


def _on_a_thread(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body, patience = bytearray(), service_of(request).limits.stall_seconds
        try:
            async with asyncio.timeout(patience):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > _LARGEST_BODY:
                        raise Refusal(f"it is larger than {_LARGEST_BODY // MIB} MiB", "too_large")
        except TimeoutError, ClientDisconnect:
            raise Refusal(f"it did not arrive in {patience:g} s; try again", "stalled") from None
        answer = await asyncio.to_thread(
            lambda: handler(ready_assessor(), request.query_params, bytes(body))
        )
        return Response(answer, media_type="application/json")

    return endpoint


async def _listen(connection: Connection) -> None:
    await listener.listen(await asyncio.to_thread(ready_assessor), connection)


ROUTES = [
    page_route("/practice", STATIC / "practice.html"),
    socket_route("/practice/listen", _listen),
    Route("/practice/lessons", _on_a_thread(lambda assessor, *_: _lessons_json(assessor))),
    *(
        Route(f"/practice/{each.__name__[1:]}", _on_a_thread(each), methods=["POST"])
        for each in (_prompt, _word_list, _teacher, _export)
    ),
]
