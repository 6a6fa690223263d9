"""The commands train, evaluate, adapt and info."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import streamaai
from streamaai.cli.options import Commands, Compensation, Generate, Json, LagMs, ModelPath
from streamaai.cli.terminal import print_table, progress_bar, say, show

Corpora = Annotated[
    list[Path],
    Argument(
        metavar="CORPUS...",
        help="Folders of audio files, each with a file of measured tracks. Each is a speaker, "
        "unless its own folders differ in coordinates.",
    ),
]
Speakers = Annotated[
    str | None,
    Option(
        metavar="PATTERN",
        help="A regular expression that finds the speaker in a file's name, like '^[^_]+'.",
    ),
]
Recipe = Annotated[str | None, Option(help="best, gaussian or paper.", show_default="best")]
States = Annotated[int | None, Option(help="HMM states.", show_default="the recipe's")]
Clustering = Annotated[str | None, Option(help="kmeans or em.", show_default="the recipe's")]
Start = Annotated[
    Path | None, Option(help="The model that best tunes.", show_default="the default model")
]
Seed = Annotated[int | None, Option(help="The same seed gives the same model.", show_default="0")]


def train(
    corpus: Corpora,
    output: Annotated[Path, Option("--output", "-o", help="The model file to write.")],
    speakers: Speakers = None,
    recipe: Recipe = None,
    states: States = None,
    clustering: Clustering = None,
    start: Start = None,
    any_voice: Annotated[
        bool,
        Option("--any-voice", help="Train for voices not in the corpus, in the standard mouth."),
    ] = False,
    seed: Seed = None,
    hold_out: Annotated[
        bool, Option("--hold-out", help="Keep every third recording back, and score on those.")
    ] = False,
) -> None:
    """Train a model of one speaker or several from audio with measured tracks."""
    given = _given(recipe=recipe, states=states, clustering=clustering, start=start, seed=seed)
    with progress_bar() as progress:
        model = streamaai.train(
            corpus,
            output,
            speakers=speakers,
            any_voice=any_voice,
            hold_out=hold_out,
            progress=progress,
            **given,
        )
    mouth = ", in the standard mouth" * bool(model.speakers)
    say(f"Wrote {output}: {model.hmm.states} states, {len(model.channels)} channels{mouth}")
    if model.speakers and model.encoder and not any_voice:
        say("It is tuned to these speakers. For other voices, train with --any-voice.")
    if hold_out:
        evaluate(corpus, output, speakers, held_out=True)


def evaluate(
    corpus: Corpora,
    model: ModelPath = None,
    speakers: Speakers = None,
    noise: Annotated[Path | None, Option(help="Noise to add: a file or a folder.")] = None,
    snr: Annotated[float | None, Option(help="The signal-to-noise ratio, in dB.")] = None,
    continuous: Annotated[
        bool, Option("--continuous", help="One stream for all of a speaker's files.")
    ] = False,
    held_out: Annotated[
        bool, Option("--held-out", help="Only the recordings that train --hold-out kept back.")
    ] = False,
    files: Annotated[bool, Option("--files", help="Print a row for each file too.")] = False,
    as_json: Json = False,
    report: Annotated[Path | None, Option(help="An HTML report to write.")] = None,
    lag_ms: LagMs = None,
    compensation: Compensation = "auto",
    generate: Generate = None,
    leave_one_out: Annotated[
        bool,
        Option(
            "--leave-one-out",
            help="Score each speaker on a model trained on the others, by the options below.",
        ),
    ] = False,
    recipe: Recipe = None,
    states: States = None,
    clustering: Clustering = None,
    start: Start = None,
    seed: Seed = None,
    folds: Annotated[
        Path | None, Option(help="A folder to keep the folds' models in.", show_default="a cache")
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, help="Folds to train at once.", show_default="one a core")
    ] = None,
    scheduler: Annotated[str | None, Option(help="The address of a Dask cluster to use.")] = None,
) -> None:
    """Score a model against measured tracks, speaker by speaker."""
    from streamaai.evaluation import tables

    of_model = _given(model=model, held_out=held_out or None)
    of_folds = _given(recipe=recipe, states=states, clustering=clustering, start=start, seed=seed)
    of_folds |= _given(folds=folds, jobs=jobs, scheduler=scheduler)
    if stray := next(iter(of_model if leave_one_out else of_folds), "").replace("_", "-"):
        raise streamaai.StreamaaiError(
            f"--leave-one-out trains models of its own; leave out --{stray}"
            if leave_one_out
            else f"--{stray} is for --leave-one-out; give that too, or leave it out"
        )
    with progress_bar() as progress:
        result = (streamaai.leave_one_out if leave_one_out else streamaai.evaluate)(
            corpus,
            speakers=speakers,
            noise=noise,
            snr=snr,
            continuous=continuous,
            report=report,
            progress=progress,
            lag_ms=lag_ms,
            compensation=compensation,
            generate=generate,
            **of_model | of_folds,
        )
    if as_json:
        show(json.dumps(result.as_dict()))
    else:
        for table in tables.file_tables(result) * files + tables.summary_tables(result):
            print_table(table.rows)
            show("")
        if interval := tables.interval_text(result):
            show(f"95 % interval: {interval}")
        show(f"delay: {tables.delay_text(result)}")
    if caution := tables.caution(result):
        say(caution)


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def adapt(
    audio: Annotated[list[Path], Argument(help="About 30 s of one person's speech.")],
    output: Annotated[Path, Option("--output", "-o", help="The model file to write.")],
    model: ModelPath = None,
) -> None:
    """Make a personal model, with no sensors and no transcript."""
    seconds = streamaai.adapt(audio, output, model).about["adapted_on_seconds"]
    say(f"Wrote {output}, adapted to {seconds} s of speech")


def info(
    model: Annotated[
        Path | None, Argument(help="A model file, or a result.", show_default="the default model")
    ] = None,
    as_json: Json = False,
) -> None:
    """Describe a model, or say what made a result of invert or import."""
    from streamaai.storage.provenance import describe_result

    facts = (model and describe_result(model)) or streamaai.load(model).describe()
    if as_json:
        show(json.dumps(facts))
    else:
        print_table((name, _as_text(value)) for name, value in facts.items())


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {setting}" for name, setting in value.items())
    if value is None or value == []:
        return "none"
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


COMMANDS: Commands = {each.__name__: each for each in (train, evaluate, adapt, info)}
