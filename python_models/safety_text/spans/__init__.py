"""Spans of text in notes: found by a word list or a tagger, or imported from brat."""

from typing import NamedTuple


class Span(NamedTuple):
    """Offsets count code points from 0, and the end is excluded."""

    start_char: int
    end_char: int
    category: str


class AnnotatedNote(NamedTuple):
    text: str
    spans: list[Span]
