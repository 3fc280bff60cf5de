"""Apply the active tagger to the notes that it has not read."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from ..build import Build
from ..engines import Frame
from ..interrupts import stop_if_interrupted
from ..methods import StoredModel
from ..progress import log
from ..registry import read_models

if TYPE_CHECKING:
    from .tagger import Tagger

SCHEMA = pa.schema(
    {
        "note_id": pa.string(),
        "text_hash": pa.int64(),
        "model_id": pa.string(),
        "start_char": pa.int64(),
        "end_char": pa.int64(),
        "category": pa.string(),
    }
)

MISSING_ROWS = """
    select note_id, text_hash, model_id
    from {keys} as note_keys
    cross join {active} as active
    anti join {stored} as stored using (note_id, text_hash, model_id)
"""
WORKLOAD = "select model_id, count(*) as n_notes from {missing} group by model_id"
NOTES = """
    select note_id, missing.text_hash, missing.model_id, notes.text
    from {notes} as notes
    inner join {missing} as missing using (note_id)
    where notes.exclusion_reason is null
"""

# A Spark worker outlives its tasks, so it opens a tagger once.
_open_taggers: dict[str, "Tagger"] = {}


def tag_new_notes(build: Build, active: Frame, registry: Frame, keys: Frame, notes: Frame) -> Any:
    engine = build.engine
    missing = engine.query(MISSING_ROWS, keys=keys, active=active, stored=build.stored(SCHEMA))
    workload = engine.fetch(engine.query(WORKLOAD, missing=missing)).to_pylist()
    if not workload:
        log("nothing to tag")
        return build.nothing(SCHEMA)

    log(f"tagging {workload[0]['n_notes']} notes")
    [stored] = read_models(engine, registry, [workload[0]["model_id"]])
    new_notes = engine.query(NOTES, notes=notes, missing=missing)
    return engine.map_batches(new_notes, partial(_tag_batches, stored), SCHEMA)


def _tag_batches(
    stored: StoredModel, batches: Iterator[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        tagger = _open(stored)
        rows = []
        for note in batch.to_pylist():
            stop_if_interrupted()
            spans = tagger.tag(note.pop("text"))
            # A note with no span keeps one empty row, so that it is not read again.
            rows += [note | span._asdict() for span in spans] or [note]
        yield pa.RecordBatch.from_pylist(rows, SCHEMA)


def _open(stored: StoredModel) -> "Tagger":
    from .tagger import Tagger

    if stored.model_id not in _open_taggers:
        _open_taggers.clear()
        _open_taggers[stored.model_id] = Tagger.load(stored.read())
    return _open_taggers[stored.model_id]
