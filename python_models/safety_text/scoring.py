"""Apply the active models to the documents that they have not scored."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .build import Build
from .engines import Frame
from .methods import Model
from .progress import log
from .registry import StoredModel, read_model
from .texts import Texts, small_batches

KEY = ["document_type", "document_id", "text_hash"]
SCHEMA = pa.schema(
    {
        "document_type": pa.string(),
        "document_id": pa.string(),
        "text_hash": pa.int64(),
        "model_id": pa.string(),
        "score": pa.float64(),
    }
)

# This is here, and not in a SQL model, because only a model itself may read its own table.
MISSING_ROWS = """
    select document_type, document_id, text_hash, model_id
    from {tokens} as tokens
    cross join (select model_id from {models} where method <> 'relative_risk') as models
    anti join {stored} as stored using (document_type, document_id, text_hash, model_id)
"""
WORKLOAD = "select model_id, count(*) as n_documents from {missing} group by model_id"
DOCUMENTS = """
    select document_type, document_id, text_hash, tokens.tokens, model_ids
    from {tokens} as tokens
    inner join (
        select document_type, document_id, array_agg(model_id) as model_ids
        from {missing}
        group by document_type, document_id
    ) as wanted using (document_type, document_id)
"""

# A Spark worker outlives its tasks, so it opens each model once.
_open_models: dict[str, Model] = {}


def score_missing_rows(build: Build, models: Frame, registry: Frame, tokens: Frame) -> Any:
    engine = build.engine
    missing = engine.query(MISSING_ROWS, tokens=tokens, models=models, stored=build.stored(SCHEMA))
    workload = engine.fetch(engine.query(WORKLOAD, missing=missing)).sort_by("model_id")
    if not workload.num_rows:
        log("nothing to score")
        return build.nothing(SCHEMA)

    log(f"scoring {pc.max(workload['n_documents'])} documents with {workload.num_rows} models")
    stored = [
        read_model(engine, registry, model_id) for model_id in workload["model_id"].to_pylist()
    ]
    documents = engine.query(DOCUMENTS, tokens=tokens, missing=missing)
    return engine.map_batches(documents, partial(_score_batches, stored), SCHEMA)


def _score_batches(
    stored: list[StoredModel], batches: Iterator[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    models = _open(stored)
    for batch in small_batches(batches):
        texts = Texts.from_tokens(batch["tokens"])
        wanted = batch["model_ids"].flatten()
        wanted_rows = np.repeat(np.arange(len(batch)), batch["model_ids"].value_lengths())
        for model_id, model in models.items():
            rows = wanted_rows[pc.equal(wanted, model_id).to_numpy(zero_copy_only=False)]
            if len(rows):
                scores = model.score(texts.take(rows))
                keys = batch.select(KEY).take(rows).columns
                columns = [*keys, pa.repeat(model_id, len(rows)), scores]
                yield pa.record_batch(columns, names=SCHEMA.names).cast(SCHEMA)


def _open(stored: list[StoredModel]) -> dict[str, Model]:
    models = {entry.model_id: _open_models.get(entry.model_id) or entry.open() for entry in stored}
    _open_models.clear()
    _open_models.update(models)
    return models
