"""Apply the active models to the documents that they have not scored."""

from typing import Any

import pyarrow as pa

from .applying import KEY, apply_models
from .build import Build
from .engines import Frame
from .methods import Model, score_once
from .texts import Texts

SCHEMA = pa.schema(KEY | {"score": pa.float64()})

# Counting a document's scores is far cheaper than looking for each of them.
WANTED = """
    with learners as (
        select document_type, model_id, count(*) over (partition by document_type) as n_models
        from {models}
        where method not in ('relative_risk', 'keywords')
    ),
    finished as (
        select document_type, document_id, text_hash
        from {stored} as stored inner join learners using (document_type, model_id)
        group by document_type, document_id, text_hash
        having count(*) = max(n_models)
    )
    select document_type, document_id, text_hash, model_id
    from {tokens} as tokens
    anti join finished using (document_type, document_id, text_hash)
    inner join learners using (document_type)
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
        wanted=build.engine.query(WANTED, tokens=tokens, models=models, stored=stored),
        stored=stored,
        registry=registry,
        tokens=tokens,
        texts=texts,
    )


def _score(model_id: str, model: Model, texts: Texts) -> list[Any]:
    return [score_once(model_id, model, texts)]
