"""Between spans and tags. Each category has its own row of tags, so categories may overlap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..arrays import Floats, Integers
from . import Span

OUTSIDE, BEGIN, INSIDE, END, SINGLE = range(5)
N_TAGS = 5
# Thai and the scripts from CJK on are written without spaces, so a span may end at any token.
UNSPACED = (range(0x0E00, 0x0F00), range(0x2E80, 0x110000))


@dataclass(frozen=True)
class Words:
    """A text's tokens, joined where they are pieces of one word. No span cuts a word."""

    of_token: Integers
    starts: Integers
    ends: Integers

    @classmethod
    def join(cls, text: str, offsets: Iterable[tuple[int, int]]) -> Self:
        of_token: list[int] = []
        starts: list[int] = []
        ends: list[int] = []
        for start, end in offsets:
            # Byte-level tokenizers count the space before a word as part of it.
            start = end - len(text[start:end].lstrip())
            is_blank = start == end
            if ends and (is_blank or start < ends[-1] or _runs_on(text, ends[-1], start)):
                ends[-1] = ends[-1] if is_blank else max(ends[-1], end)
            elif not is_blank:
                starts.append(start)
                ends.append(end)
            of_token.append(max(len(starts) - 1, 0))
        return cls(
            *(np.array(values, np.int64) for values in (of_token if starts else [], starts, ends))
        )

    def tags(self, spans: Iterable[Span], categories: Sequence[str]) -> Integers:
        """A tag for each word and category. Of overlapping spans in one, the longest is kept."""
        tags = np.full((len(self.starts), len(categories)), OUTSIDE)
        for start, end, category in sorted(spans, key=lambda s: (s.start_char - s.end_char, s)):
            first = np.searchsorted(self.ends, start, "right")
            own = tags[first : np.searchsorted(self.starts, end), categories.index(category)]
            if len(own) and (own == OUTSIDE).all():
                own[:] = [BEGIN, *[INSIDE] * (len(own) - 2), END] if len(own) > 1 else SINGLE
        return tags

    def spans(self, scores: Floats, categories: Sequence[str]) -> list[Span]:
        """The likeliest spans, from the log-probability of each word, category and tag."""
        return sorted(
            Span(int(self.starts[first]), int(self.ends[last]), category)
            for place, category in enumerate(categories)
            for first, last in best_runs(scores[:, place])
        )


def best_runs(scores: Floats) -> list[tuple[int, int]]:
    """The first and last word of each span on the best path of well-formed tags (Viterbi)."""
    closed, opened, first = 0.0, -np.inf, 0
    # For each word, where the span starts that the best closed path ends there, if it ends one.
    firsts: list[int | None] = []
    for word, (outside, begin, inside, end, single) in enumerate(scores.tolist()):
        choices = ((closed + outside, None), (closed + single, word), (opened + end, first))
        opened, first = max((opened + inside, first), (closed + begin, word))
        closed, start = max(choices, key=lambda choice: choice[0])
        firsts.append(start)

    runs = []
    word = len(firsts) - 1
    while word >= 0:
        if (start := firsts[word]) is not None:
            runs.append((start, word))
            word = start
        word -= 1
    return runs[::-1]


def _runs_on(text: str, end: int, start: int) -> bool:
    return end == start and all(
        char.isalnum() and not any(ord(char) in script for script in UNSPACED)
        for char in text[start - 1 : start + 1]
    )
