"""Run stored models over documents in batches, wherever the engine holds those."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .engines import Engine, Frame
from .interrupts import stop_if_interrupted
from .methods import StoredModel, columns_read
from .progress import log
from .registry import read_models
from .texts import Texts, small_batches

KEY = {
    "document_type": pa.string(),
    "document_id": pa.string(),
    "text_hash": pa.int64(),
    "model_id": pa.string(),
}

# Gives the columns that follow the key, one row for each text.
Action: TypeAlias = Callable[[StoredModel, Texts], list[Any]]

WORKLOAD = "select model_id, count(*) as n_documents from {missing} group by model_id"
DOCUMENTS = """
    select * from {tokens} as tokens
    inner join (
        select document_type, document_id, array_agg(model_id) as model_ids
        from {missing}
        group by document_type, document_id
    ) as wanted using (document_type, document_id)
"""
WITH_TEXT = """
    select * from {documents} as documents
    inner join {texts} as texts using (document_type, document_id)
"""

# A Spark worker outlives its tasks, so it opens each model once.
_open_models: dict[str, StoredModel] = {}


def apply_models(
    engine: Engine,
    action: Action,
    schema: pa.Schema,
    verbs: tuple[str, str],
    *,
    missing: Frame,
    registry: Frame,
    tokens: Frame,
    texts: Frame,
    reads: tuple[str, ...] = (),
) -> Any:
    """A row for each key in `missing`. Only a model itself may read its table to find those."""
    workload = engine.fetch(engine.query(WORKLOAD, missing=missing)).sort_by("model_id")
    if not workload.num_rows:
        log(f"nothing to {verbs[0]}")
        return engine.frame(schema.empty_table())

    log(f"{verbs[1]} {pc.max(workload['n_documents'])} documents with {workload.num_rows} models")
    entries = read_models(engine, registry, workload["model_id"].to_pylist())
    documents = engine.query(DOCUMENTS, tokens=tokens, missing=missing)
    columns = sorted({*reads, *(c for e in entries for c in columns_read(e.method, e.settings))})
    if columns:
        texts = texts.select("document_type", "document_id", *columns)
        documents = engine.query(WITH_TEXT, documents=documents, texts=texts)
    return engine.map_batches(documents, partial(_apply, action, schema, entries, columns), schema)


def _apply(
    action: Action,
    schema: pa.Schema,
    entries: list[StoredModel],
    columns: list[str],
    batches: Iterator[pa.RecordBatch],
) -> Iterator[pa.RecordBatch]:
    models = _open(entries)
    for batch in small_batches(batches):
        texts = Texts.from_tokens(batch["tokens"]).with_columns(pa.table(batch.select(columns)))
        wanted = batch["model_ids"].flatten()
        wanted_rows = np.repeat(np.arange(len(batch)), batch["model_ids"].value_lengths())
        work = {
            model_id: wanted_rows[pc.equal(wanted, model_id).to_numpy(zero_copy_only=False)]
            for model_id in models
        }
        # Models of one label that want the same rows follow each other, and so share features.
        for model_id in sorted(work, key=lambda name: (work[name].tobytes(), models[name].label)):
            rows = work[model_id]
            stop_if_interrupted()
            if len(rows):
                keys = batch.select(list(KEY)[:-1]).take(rows).columns
                values = action(models[model_id], texts.take(rows))
                found = [*keys, pa.repeat(model_id, len(rows)), *values]
                yield pa.record_batch(found, names=schema.names).cast(schema)


def _open(entries: list[StoredModel]) -> dict[str, StoredModel]:
    models = {entry.model_id: _open_models.get(entry.model_id, entry) for entry in entries}
    _open_models.clear()
    _open_models.update(models)
    return models
