"""Turn the word list's hits, which SQL places by word, into spans of the original text."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import pyarrow as pa

from ..build import Build
from ..engines import Frame
from ..offsets import locate

KEY = ("note_id", "text_hash", "word_list_id")
SCHEMA = pa.schema(
    {
        "note_id": pa.string(),
        "text_hash": pa.int64(),
        "word_list_id": pa.string(),
        "start_char": pa.int64(),
        "end_char": pa.int64(),
        "category": pa.string(),
        "is_negated": pa.bool_(),
        "is_history": pa.bool_(),
    }
)

NEW_HITS = """
    select found.*, notes.text
    from {notes} as notes
    inner join (
        select
            note_id, text_hash, word_list_id,
            max(tokens) as tokens,
            array_agg(category) as category,
            array_agg(first_word) as first_word,
            array_agg(last_word) as last_word,
            array_agg(is_negated) as is_negated,
            array_agg(is_history) as is_history
        from {hits} as hits
        anti join {stored} as stored using (note_id, text_hash, word_list_id)
        where category is not null
        group by note_id, text_hash, word_list_id
    ) as found on notes.note_id = found.note_id
    where notes.exclusion_reason is null
"""


class Hit(NamedTuple):
    category: str
    first_word: int
    last_word: int
    is_negated: bool
    is_history: bool


def place_new_hits(build: Build, hits: Frame, notes: Frame) -> Any:
    new = build.engine.query(NEW_HITS, hits=hits, notes=notes, stored=build.stored(SCHEMA))
    return build.engine.map_batches(new, _place_batches, SCHEMA)


def _place_batches(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        rows = []
        for note in batch.to_pylist():
            places = locate(note["text"], note["tokens"])
            hits = map(Hit, *(note[name] for name in Hit._fields))
            spans = {
                (places[hit.first_word][0], places[hit.last_word][1], hit.category): hit
                for hit in _merge_overlaps(hits)
            }
            rows += [
                {name: note[name] for name in KEY}
                | {"start_char": start, "end_char": end}
                | hit._asdict()
                for (start, end, _), hit in spans.items()
            ]
        yield pa.RecordBatch.from_pylist(rows, SCHEMA)


def _merge_overlaps(hits: Iterable[Hit]) -> list[Hit]:
    """Hits of one category that share a word are one mention, with the cues of the first."""
    merged: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.category, hit.first_word, -hit.last_word)):
        last = merged[-1] if merged else None
        if last and last.category == hit.category and hit.first_word <= last.last_word:
            merged[-1] = last._replace(last_word=max(last.last_word, hit.last_word))
        else:
            merged.append(hit)
    return merged
