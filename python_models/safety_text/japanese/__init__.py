"""Cut Japanese into words with MeCab. SQL then tokenises the spaced text like any other."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pyarrow as pa

from ..build import Build
from ..engines import Frame
from .dictionaries import Dictionaries
from .segmenter import Segmenter

KEY = {
    "document_type": pa.string(),
    "document_id": pa.string(),
    "text_hash": pa.int64(),
    "tokeniser_version": pa.int32(),
    "segmenter_id": pa.string(),
}
SCHEMA = pa.schema(KEY | {"text": pa.string(), "non_nouns": pa.string()})
NEW_DOCUMENTS = (
    "select * from {texts} as texts anti join {stored} as stored using (" + ", ".join(KEY) + ")"
)
BATCH_ROWS = 1000


def identify_segmenter(build: Build) -> Frame:
    """Opening the dictionaries here stops a build with a broken one before any text is read."""
    dictionaries = Dictionaries.read(build.settings)
    Segmenter(dictionaries)
    return build.engine.frame(pa.table({"segmenter_id": [dictionaries.identity]}))


def segment_new_documents(build: Build, texts: Frame) -> Any:
    engine = build.engine
    documents = engine.query(NEW_DOCUMENTS, texts=texts, stored=build.stored(SCHEMA))
    dictionaries = Dictionaries.read(build.settings, engine.share)
    return engine.map_batches(documents, partial(_segment, dictionaries), SCHEMA)


def _segment(
    dictionaries: Dictionaries, batches: Iterator[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    segmenter = None
    for batch in batches:
        for start in range(0, len(batch), BATCH_ROWS):
            segmenter = segmenter or Segmenter(dictionaries)
            rows = batch.slice(start, BATCH_ROWS)
            columns = zip(*map(segmenter.segment, rows["text"].to_pylist()), strict=True)
            keys = rows.select(list(KEY)).columns
            yield pa.record_batch([*keys, *map(pa.array, columns)], SCHEMA.names).cast(SCHEMA)
