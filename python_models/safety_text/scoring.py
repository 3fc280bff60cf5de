"""Apply the active models to the documents that they have not scored."""

from typing import Any

import pyarrow as pa

from .applying import KEY, apply_models
from .build import Build
from .engines import Frame
from .methods import StoredModel
from .texts import Texts

SCHEMA = pa.schema(KEY | {"score": pa.float64()})

# Models that have scored the same documents lack the same ones, so one looks for them all.
MISSING_ROWS = """
    with scored as (
        select
            model_id,
            count(*) as n_rows,
            sum(hash(document_id, text_hash) % 2147483647) as rows_hash
        from {stored}
        group by model_id
    ),
    learners as (
        select
            document_type,
            model_id,
            min(model_id) over (partition by document_type, n_rows, rows_hash) as leader_id
        from {models} left join scored using (model_id)
        where method not in ('relative_risk', 'keywords')
    ),
    leaders as (select distinct document_type, leader_id from learners),
    finished as (
        select document_id, text_hash, leader_id
        from {stored} inner join leaders on model_id = leader_id
    )
    select document_type, document_id, text_hash, model_id
    from {tokens}
    inner join leaders using (document_type)
    anti join finished using (document_id, text_hash, leader_id)
    inner join learners using (document_type, leader_id)
"""


def score_missing_rows(
    build: Build, models: Frame, registry: Frame, tokens: Frame, texts: Frame
) -> Any:
    stored = build.stored(SCHEMA)
    return apply_models(
        build.engine,
        _score,
        SCHEMA,
        ("score", "scoring"),
        missing=build.engine.query(MISSING_ROWS, tokens=tokens, models=models, stored=stored),
        registry=registry,
        tokens=tokens,
        texts=texts,
    )


def _score(stored: StoredModel, texts: Texts) -> list[Any]:
    return [stored.score(texts)]
