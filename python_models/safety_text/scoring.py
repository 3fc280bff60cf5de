"""Apply the active models to the documents that they have not scored."""

from typing import Any

import pyarrow as pa

from .applying import KEY, apply_models
from .build import Build
from .engines import Frame
from .methods import Model, score_once
from .texts import Texts

SCHEMA = pa.schema(KEY | {"score": pa.float64()})

WANTED = """
    select document_type, document_id, text_hash, model_id
    from {tokens} as tokens
    inner join {models} as models using (document_type)
    where models.method not in ('relative_risk', 'keywords')
"""


def score_missing_rows(
    build: Build, models: Frame, registry: Frame, tokens: Frame, texts: Frame
) -> Any:
    return apply_models(
        build.engine,
        _score,
        SCHEMA,
        ("score", "scoring"),
        wanted=build.engine.query(WANTED, tokens=tokens, models=models),
        stored=build.stored(SCHEMA),
        registry=registry,
        tokens=tokens,
        texts=texts,
    )


def _score(model_id: str, model: Model, texts: Texts) -> list[Any]:
    return [score_once(model_id, model, texts)]
