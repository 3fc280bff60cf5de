"""The paper's algorithm in plain Python: significant words, then pairs, until none is left.

The paper reads every note again at each length, and that is the `rereading` form. The `remembering`
form improves on it, and looks only at the places that survived the length before.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

MIN_NOTES = 100
MIN_PEOPLE = 5
MAX_CONSTITUENT_WORDS = 120
WORD = re.compile(r"[^\W_]{2,}")

Words = tuple[str, ...]


def clean(text: str) -> Words:
    return tuple(map(sys.intern, WORD.findall(text.lower())))


def significant_levels(
    notes: list[Words], people: list[str], rereads: bool
) -> Iterator[dict[Words, int]]:
    """For each length from 1, the significant n-grams and how many notes hold each."""
    starts = [list(range(len(words))) for words in notes]
    n = 1
    while True:
        grams = [[words[i : i + n] for i in own] for words, own in zip(notes, starts, strict=True)]
        held = [set(own) for own in grams]
        counts: Counter[Words] = Counter()
        for own in held:
            counts.update(own)
        level = {
            gram: count
            for gram, count in counts.items()
            if 10 * count >= len(notes) and _meets_floor(gram, held, people)
        }
        if not level:
            return
        yield level
        for number, words in enumerate(notes):
            if rereads:
                kept = [i for i in range(len(words) - n + 1) if words[i : i + n] in level]
            else:
                kept = [i for i, g in zip(starts[number], grams[number], strict=True) if g in level]
            starts[number] = [i for i, following in pairwise(kept) if following == i + 1]
        n += 1


def _meets_floor(gram: Words, held: list[set[Words]], people: list[str]) -> bool:
    seen = set()
    for own, person in zip(held, people, strict=True):
        if gram in own:
            seen.add(person)
            if len(seen) == MIN_PEOPLE:
                return True
    return False


def author_ngrams(
    notes: list[dict[str, Any]], change_date: datetime, rereads: bool
) -> Iterator[dict[str, Any]]:
    groups = defaultdict(list)
    for note in notes:
        period = "before" if note["written_at"] < change_date else "after"
        groups[note["author_id"], period].append(note)
    for (author, period), own in groups.items():
        if any(len(groups.get((author, side), ())) < MIN_NOTES for side in ("before", "after")):
            continue
        people = [note.get("person_id") or note["note_id"] for note in own]
        levels = list(significant_levels([clean(note["text"]) for note in own], people, rereads))
        for level, longer in zip(levels, [*levels[1:], {}], strict=False):
            constituents = {part for gram in longer for part in (gram[:-1], gram[1:])}
            for gram, count in level.items():
                if len(gram) <= MAX_CONSTITUENT_WORDS or gram not in constituents:
                    yield {
                        "author_id": author,
                        "period": period,
                        "ngram": " ".join(gram),
                        "n_words": len(gram),
                        "n_notes": count,
                        "is_primary": gram not in constituents,
                    }


if __name__ == "__main__":
    form, source, date, output = sys.argv[1:]
    table = pq.read_table(source).to_pylist()
    rows = author_ngrams(table, datetime.fromisoformat(date), rereads=form == "rereading")
    pq.write_table(pa.Table.from_pylist(list(rows)), Path(output))
