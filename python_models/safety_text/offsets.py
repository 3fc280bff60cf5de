"""Where the tokeniser's words stand in the original text."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from .texts import SENTENCE_END

# What the tokeniser folds and Unicode's own decomposition does not.
_FOLDED = dict(zip("đıłøς’‘ʼ´", "diloσ''''", strict=True))  # noqa: RUF001
_MARKUP = re.compile(r"</?[a-z][a-z0-9:]*(?:\s+[a-z:-]+=[^<>]*)?\s*/?>|&#?\w+;", re.IGNORECASE)
_PIECE = re.compile(f"{_MARKUP.pattern}|[^\\x00-\\x7f]|[^<&\\x80-\\U0010ffff]+|.", re.IGNORECASE)
# A word that is not this near the last was changed in a way that is not undone here.
_REACH = 2000


def locate(text: str, tokens: str) -> list[tuple[int, int]]:
    """One (start, end) for each word of `tokens`, from 0 and with the end excluded."""
    plain, starts, ends = _plain(text)
    spans, cursor = [], 0
    for word in tokens.split():
        if word == SENTENCE_END:
            continue
        word = word if word.isascii() else "".join(map(_fold, word))
        found = plain.find(word, cursor, cursor + len(word) + _REACH)
        if found < 0 or not word:
            last = ends[cursor - 1] if cursor else 0
            spans.append((last, last))
        else:
            cursor = found + len(word)
            spans.append((starts[found], ends[cursor - 1]))
    return spans


def _plain(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The text as the tokeniser sees it, and the original span of each of its characters."""
    if text.isascii() and not _MARKUP.search(text):
        return text.lower(), range(len(text)), range(1, len(text) + 1)
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for match in _PIECE.finditer(text):
        piece, (start, end) = match[0], match.span()
        if piece.isascii() and not _MARKUP.fullmatch(piece):
            pieces.append(piece.lower())
            starts += range(start, end)
            ends += range(start + 1, end + 1)
            continue
        plain = " " if piece[0] == "<" else "".join(map(_fold, html.unescape(piece)))
        if not plain and ends:
            ends[-1] = end
        pieces.append(plain)
        starts += [start] * len(plain)
        ends += [end] * len(plain)
    return "".join(pieces), starts, ends


@cache
def _fold(character: str) -> str:
    parts = unicodedata.normalize("NFKD", _FOLDED.get(character.lower(), character)).lower()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
