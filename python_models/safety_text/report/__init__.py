"""One HTML file of findings, from the public tables. Every query is capped, so it stays small."""

import base64
import hashlib
import json
from datetime import date
from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup

from .. import __version__
from ..commands.outputs import written_whole
from .sections import cohort, inputs, methods, notes, queue, terms, units
from .tables import Tables
from .words import shorten

MAX_CHARACTERS = 500
ASSETS = files(__name__) / "assets"
SECTIONS = (
    units.alerts,
    cohort.daily_list,
    queue.review_queue,
    units.funnels,
    terms.top_terms,
    methods.methods,
    notes.note_changes,
    cohort.cohort,
    inputs.inputs,
)


def write_report(tables: Tables, path: Path, title: str) -> None:
    sections = [section for build in SECTIONS if (section := build(tables))]
    plotly = (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")
    scripts = [plotly, _asset("report.js")]
    environment = jinja2.Environment(
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=_clip,
    )
    environment.policies["json.dumps_function"] = lambda value, **_: json.dumps(
        value, separators=(",", ":"), allow_nan=False, ensure_ascii=False, default=str
    )
    html = environment.from_string(_asset("report.html")).render(
        title=title,
        scope=inputs.scope(tables),
        is_demo=tables.settings["is_demo"],
        narrative=tables.narrative,
        sections=sections,
        findings=sorted(
            ((finding, section) for section in sections for finding in section.findings),
            key=lambda pair: pair[0].level,
        ),
        style=Markup(_asset("report.css")),
        scripts=[Markup(script) for script in scripts],
        script_hashes=[_sha256(script) for script in scripts],
        today=date.today(),
        version=__version__,
    )
    with written_whole(path) as file:
        file.write(html.encode())


def _clip(value: object) -> object:
    """The queries cap the rows, and this caps what a row can hold. Markup is the page's own."""
    return shorten(value, MAX_CHARACTERS) if type(value) is str else value


def _asset(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")


def _sha256(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
