"""An evaluation as one self-contained HTML page."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from streamaai.evaluation import tables
from streamaai.evaluation.results import Evaluation
from streamaai.evaluation.speaker import Conditions
from streamaai.model.model import Model
from streamaai.pages.rendering import render
from streamaai.storage.writing import check_page_path, replacing

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TITLE = "Articulator estimates for"
_PLOTTED_RECORDINGS = 3
_PLOTTED_SPEAKERS = 8
_NAMED_SPEAKERS = 4  # in the title


def check_report_path(path: Path) -> None:
    check_page_path(path, _TITLE)


def write_report(
    path: Path,
    evaluation: Evaluation,
    model_name: str,
    model: Model,
    conditions: Conditions,
    with_topology: bool = True,
) -> None:
    from streamaai.evaluation import plots  # matplotlib is slow to import

    options, speakers = conditions.options, evaluation.speakers
    whose = ", ".join(speakers) if len(speakers) <= _NAMED_SPEAKERS else f"{len(speakers)} speakers"
    page = render(
        "evaluation.html",
        title=f"{_TITLE} {whose}",
        facts={
            "Model": model_name,
            "States": model.hmm.states,
            "Recordings": len(evaluation.comparisons),
            "Streams": f"one for each {'speaker' if conditions.continuous else 'recording'}",
            "Added noise": conditions.noise_name,
            "Compensation": options.get("compensation", "auto"),
            "Generation": options.get("generate") or str(model.decoding.rule),
            "Delay": tables.delay_text(evaluation),
        },
        caution=tables.caution(evaluation),
        interval=tables.interval_text(evaluation),
        tables=tables.summary_tables(evaluation),
        files=tables.file_tables(evaluation),
        sensors={name[:-2] for name in evaluation.channels},
        longest_seconds=plots.LONGEST_SECONDS,
        tracks=list(_plotted(evaluation)),
        least_transition=plots.LEAST_DRAWN_TRANSITION,
        topology=with_topology and _png(plots.plot_topology(model.hmm)),
    )
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))


def _plotted(evaluation: Evaluation) -> Iterator[tuple[str, list[bytes]]]:
    """A few recordings' names, each with its pictures."""
    from streamaai.evaluation.plots import plot_tracks

    speakers = list(evaluation.speakers.values())
    count = -(-_PLOTTED_RECORDINGS // len(speakers))
    for speaker in speakers[:_PLOTTED_SPEAKERS]:
        usable = np.flatnonzero([score.rmse >= 0 for score in speaker.files.values()]).tolist()
        for number in usable[:: -(-len(usable) // count)]:
            each = speaker.comparisons[number]
            figures = plot_tracks(each, list(speaker.channels), speaker.same_coordinates)
            name = f"{speaker.name}: {each.name}" if len(speakers) > 1 else each.name
            yield name, list(map(_png, figures))


def _png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=120)
    return picture.getvalue()
