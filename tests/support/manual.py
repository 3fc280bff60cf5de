"""Run what a page of the manual shows."""

import contextlib
import io
import os
import re
import shlex
from unittest import mock

import yaml

from safety_text.cli import main

from .warehouse import ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def commands(page):
    """Each shell command of a page, as its words. A quote may span lines."""
    lines = r"(?:[^'\n]|'[^']*')+"
    found = [line for block in blocks(page, "sh") for line in re.findall(lines, block)]
    return [shlex.split(line, comments=True) for line in found]


def safety_text(warehouse, *arguments):
    """Run the command in the warehouse's folder, and return what it printed."""
    with (
        contextlib.chdir(warehouse.folder),
        mock.patch.dict(os.environ, warehouse.env),
        contextlib.redirect_stdout(io.StringIO()) as output,
    ):
        main([str(argument) for argument in arguments])
    return output.getvalue()


def run(warehouse, words, select="", **settings):
    """Run a page's command. A build can be narrowed, and given further settings."""
    if words[0] == "safety-text":
        return safety_text(warehouse, *words[1:])
    assert words[0] == "dbt", words
    command, _, given = " ".join(words[1:]).partition("--vars")
    for name, value in yaml.safe_load(given or "{}").items():
        # dbt runs in the project's folder, where no test may write.
        is_file = isinstance(value, str) and (warehouse.folder / value).is_file()
        value = str(warehouse.folder / value) if is_file else value
        warehouse.vars[name.removeprefix("safety_text__")] = value
    warehouse.vars |= settings
    return warehouse.dbt(f"{command} {select}")
