"""Self-contained pages, made from the templates with the served pages' own styles and scripts."""

import base64
import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from streamaai.mouth.anatomy import UPPER_LIP_SHARE
from streamaai.mouth.geometry import ANATOMY, CHANNELS, MEASURES, SENSORS
from streamaai.mouth.shapes import SETS
from streamaai.mouth.standard import standard_moments

if TYPE_CHECKING:
    from jinja2 import Environment

STATIC = Path(__file__).with_name("static")
GEOMETRY_MODULE = "geometry.js"


def render(template: str, **values: object) -> str:
    """Every value is escaped, so users' text stays text."""
    return _environment().get_template(template).render(values)


def static_text(name: str) -> str:
    """A file of static/, or the one module that is written from Python's values."""
    if name != GEOMETRY_MODULE:
        return (STATIC / name).read_text(encoding="utf-8")
    constants = {
        "SENSORS": SENSORS,
        "MEAN": dict(zip(CHANNELS, standard_moments()[0].tolist(), strict=True)),
        "PALATE": ANATOMY.palate.T.tolist(),
        "LIP_CONTACT": ANATOMY.lip_contact,
        "UPPER_LIP_SHARE": UPPER_LIP_SHARE,
        "MEASURES": MEASURES,
        "SETS": SETS,
    }
    return "".join(f"export const {key} = {json.dumps(each)};\n" for key, each in constants.items())


def _data_url(content: str | bytes, kind: str) -> str:
    data = content.encode() if isinstance(content, str) else content
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@cache
def _environment() -> Environment:
    import jinja2  # only reports need it, so no other command waits for it

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("streamaai.pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"static_text": static_text, "data_url": _data_url}
    return environment
