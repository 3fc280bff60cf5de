"""The parts of the page. They hold plain text, which the template escapes."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any


class Level(IntEnum):
    ACT = 1
    READ = 2
    NOTE = 3


@dataclass(frozen=True)
class Finding:
    level: Level
    headline: str
    detail: str = ""
    # The label whose tab the finding's link opens.
    label: str | None = None


@dataclass(frozen=True)
class Text:
    text: str
    heading: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    figure: dict[str, Any]
    caption: str = ""


@dataclass(frozen=True)
class Grid:
    charts: list[Chart]


@dataclass(frozen=True)
class Table:
    title: str
    # A heading that starts with # is of a column of numbers.
    headings: list[str]
    rows: list[list[str]]
    caption: str = ""


@dataclass(frozen=True)
class Excerpt:
    """A report's own words, as pieces of text that are each shaded from 0 to 9."""

    heading: str
    facts: list[str]
    sentence: list[tuple[str, int]]
    heat_map: list[tuple[str, int]]


@dataclass(frozen=True)
class Excerpts:
    excerpts: list[Excerpt]


@dataclass(frozen=True)
class Tabs:
    """A panel for each label. Choosing one chooses it all over the page."""

    panels: dict[str, list["Block"]]


Block = Text | Chart | Grid | Table | Excerpts | Tabs


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    introduction: str
    blocks: list[Block]
    findings: list[Finding] = field(default_factory=list)
