"""Snowball stems for the documents that lack them."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from .build import Build
from .engines import Frame
from .texts import Texts, small_batches

SCHEMA = pa.schema(
    {
        "document_type": pa.string(),
        "document_id": pa.string(),
        "text_hash": pa.int64(),
        "tokeniser_version": pa.int32(),
        "tokens": pa.string(),
    }
)

NEW_DOCUMENTS = """
    select * from {tokens} as tokens
    anti join {stored} as stored using (document_type, document_id, text_hash, tokeniser_version)
"""


def stem_new_documents(build: Build, tokens: Frame) -> Any:
    if not build.settings["stemming"]:
        return build.nothing(SCHEMA)
    documents = build.engine.query(NEW_DOCUMENTS, tokens=tokens, stored=build.stored(SCHEMA))
    return build.engine.map_batches(documents, _stem, SCHEMA)


def _stem(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for batch in small_batches(batches):
        stems = Texts.from_tokens(batch["tokens"]).stemmed.to_tokens()
        yield batch.select(SCHEMA.names[:-1]).append_column("tokens", stems).cast(SCHEMA)
