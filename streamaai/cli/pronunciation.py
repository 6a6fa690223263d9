"""The commands assess and practice."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import streamaai
from streamaai.cli.options import Commands, Json, Port
from streamaai.cli.terminal import on_interrupt, say, show
from streamaai.messages.addresses import DEFAULT_PORT

if TYPE_CHECKING:
    from streamaai.pronunciation.results import Assessment


def assess(
    audio: Annotated[
        Path,
        Argument(
            help="A recording, an index with the columns audio and text, or a folder of hand-ins."
        ),
    ],
    text: Annotated[str | None, Option(help="The English text that is read.")] = None,
    phones: Annotated[
        str | None,
        Option(help='IPA, or ARPAbet as in "M AA R K | IH Z".', show_default="the dictionary's"),
    ] = None,
    rival: Annotated[
        str | None, Option("--or", help="Another text that may have been said, as in a pair.")
    ] = None,
    accent: Annotated[str, Option(help="us for American, or gb for British.")] = "us",
    name: Annotated[str | None, Option(help="The learner's, for the report.")] = None,
    as_json: Json = False,
    report: Annotated[
        Path | None, Option(help="An HTML report to write; for a class, it may be a folder.")
    ] = None,
    textgrid: Annotated[
        Path | None, Option(help="A Praat TextGrid to write; for a class, a folder.")
    ] = None,
    table: Annotated[Path | None, Option(help="A CSV to write, by pupil, date and sound.")] = None,
) -> None:
    """Score the pronunciation of a text, and say what to move."""
    from streamaai.pronunciation.assess import assess_class

    if text is not None:
        result = streamaai.assess(
            audio,
            text,
            phones=phones,
            rival=rival,
            accent=accent,
            name=name,
            report=report,
            textgrid=textgrid,
            table=table,
        )
        _print(result, as_json)
        return
    if phones or rival or name:
        raise streamaai.StreamaaiError(
            "--phones, --or and --name are for one recording; give its --text too"
        )
    failed = False
    for outcome in assess_class(audio, accent, report, textgrid, table):
        if isinstance(outcome, Exception):
            say(f"streamaai: {outcome}")
            failed = True
        else:
            _print(outcome, as_json)
    if failed:
        raise Exit(1)


def practice(
    audio: Annotated[
        Path | None, Argument(help="A file to hear in place of the microphone.", show_default=False)
    ] = None,
    device: Annotated[
        str | None, Option(help="A microphone's number or name.", show_default="the browser's")
    ] = None,
    port: Port = DEFAULT_PORT,
) -> None:
    """Practise pronunciation in a browser."""
    on_interrupt(None)  # the server stores nothing, so there is nothing to tidy
    from streamaai.web.practising import serve

    serve(audio, device, port, browse=sys.stderr.isatty())


def _print(result: Assessment, as_json: bool) -> None:
    if as_json:
        show(json.dumps(result.to_dict()))
        return
    show(f"{result.audio}: {result.summary}")
    for remark in result.remarks():
        show(f"  {remark}")


COMMANDS: Commands = {each.__name__: each for each in (assess, practice)}
