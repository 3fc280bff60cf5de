"""Make any number of notes, some with templates, by recombining real forecast discussions."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from .peers.level_by_level import MIN_NOTES, clean

CHANGE_DATE = datetime(2009, 1, 1)
N_AUTHORS = 36


def make_notes(data: Path, folder: Path, n_notes: int, template_words: int) -> int:
    """Write `notes.parquet` to `folder`, and return how many words it holds.

    A note is the first half of one real note and the second half of another, by the same author in
    the same period, so wording stays as repetitive as it really is. Every third author has a
    template of their own, real clinical text, between the halves of each note.
    """
    writers = _real_writers(data)
    samples = pq.read_table(data / "transcriptions" / "reports.parquet")["text"].to_pylist()
    templates = {n: _template(samples, template_words, Random(n)) for n in range(0, N_AUTHORS, 3)}
    rng = Random(0)
    rows = []
    for number in range(n_notes):
        author = number % N_AUTHORS
        first, second = rng.choices(writers[author % len(writers)][2 * number >= n_notes], k=2)
        start, end = first["text"].split(" "), second["text"].split(" ")
        middle = templates.get(author, [])
        rows.append(
            {
                "note_id": f"n{number}",
                "text": " ".join([*start[: len(start) // 2 + 1], *middle, *end[len(end) // 2 :]]),
                "written_at": first["written_at"],
                "author_id": f"author {author}",
                "person_id": f"p{rng.randrange(n_notes // 4)}",
            }
        )
    rows.sort(key=lambda row: row["written_at"])
    folder.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.Table.from_pylist(rows), folder / "notes.parquet", row_group_size=10_000)
    return sum(len(row["text"].split()) for row in rows)


def _real_writers(data: Path) -> list[tuple[list[Any], list[Any]]]:
    """The notes before and after the change of each author who has enough."""
    sides: dict[str, tuple[list[Any], list[Any]]] = defaultdict(lambda: ([], []))
    for note in pq.read_table(data / "forecasts" / "notes.parquet").to_pylist():
        sides[note["author_id"]][note["written_at"] >= CHANGE_DATE].append(note)
    return [own for _, own in sorted(sides.items()) if min(map(len, own)) >= MIN_NOTES]


def _template(samples: list[str], n_words: int, rng: Random) -> list[str]:
    words: list[str] = []
    while len(words) < n_words:
        words += clean(rng.choice(samples))
    return words[:n_words]
