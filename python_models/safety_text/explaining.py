"""The sentence and words behind a score, and where they stand in the report."""

from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from .applying import KEY, apply_models
from .arrays import Floats, Integers
from .build import Build
from .engines import Frame
from .methods import StoredModel
from .offsets import locate
from .texts import Texts

MAX_WORDS = 5
MAX_SENTENCE_CHARACTERS = 1000

WORD = pa.struct(
    {
        "word": pa.string(),
        "sentence_number": pa.int32(),
        "start_char": pa.int32(),
        "end_char": pa.int32(),
        "weight": pa.float64(),
    }
)
SCHEMA = pa.schema(
    KEY
    | {
        "sentence": pa.string(),
        "start_char": pa.int32(),
        "end_char": pa.int32(),
        "words": pa.string(),
        "evidence": pa.list_(WORD),
        "attention": pa.list_(WORD),
    }
)

MISSING_ROWS = """
    select document_type, document_id, text_hash, model_id from {wanted} as wanted
    anti join {stored} as stored using (document_type, document_id, text_hash, model_id)
"""
# SQL finds keywords, so their places come with the text.
WITH_HITS = """
    select * from {texts} as texts
    left join (
        select
            document_type,
            document_id,
            array_agg(
                concat_ws(' ', model_id, first_word, last_word, is_negated or is_history)
            ) as hits
        from {marks}
        where keyword is not null
        group by document_type, document_id
    ) as hits using (document_type, document_id)
"""


def explain_missing_rows(
    build: Build, wanted: Frame, registry: Frame, tokens: Frame, texts: Frame, marks: Frame
) -> Any:
    return apply_models(
        build.engine,
        _explain,
        SCHEMA,
        ("explain", "explaining"),
        missing=build.engine.query(MISSING_ROWS, wanted=wanted, stored=build.stored(SCHEMA)),
        registry=registry,
        tokens=tokens,
        texts=build.engine.query(WITH_HITS, texts=texts, marks=marks),
        reads=("text", "hits"),
    )


def _explain(stored: StoredModel, texts: Texts) -> list[Any]:
    model, model_id = stored.model, stored.model_id
    is_word = texts.is_word
    offsets = texts.keep(is_word).offsets
    rows = texts.rows[is_word]
    weights = model.explain(texts)[is_word] + _keyword_weights(model_id, texts, offsets)
    spans = texts.by_token("spans", _spans)[is_word]
    sentences = texts.sentences[is_word]
    numbers = sentences - sentences[offsets[rows]] + 1
    words = texts.words.take(texts.word_ids[is_word]).cast(pa.string())

    def described(places: Integers, values: Floats) -> pa.Array:
        columns = [words.take(places), numbers[places], *spans[places].T, values[places]]
        items = pa.StructArray.from_arrays(columns, names=WORD.names).cast(WORD)
        starts = np.searchsorted(rows[places], np.arange(len(texts) + 1))
        return pa.ListArray.from_arrays(starts.astype(np.int32), items)

    # Rounded, so that a network's last digits, which vary with the batch, decide no order.
    weights = weights.round(4)
    order = np.lexsort((-weights, rows))
    top = order[(np.arange(len(order)) - offsets[rows] < MAX_WORDS) & (weights[order] > 0)]
    evidence = described(top, weights)
    listed = [
        ", ".join(dict.fromkeys(entry["word"] for entry in own)) or None
        for own in evidence.to_pylist()
    ]

    support = np.bincount(sentences, np.maximum(weights, 0))
    quotes: list[tuple[str | None, int | None, int | None]] = []
    for text, (first, last) in zip(
        texts.column("text").to_pylist(), pairwise(offsets), strict=True
    ):
        own = sentences[first:last]
        if not support[own].any():
            quotes.append((None, None, None))
            continue
        places = first + np.flatnonzero(own == own[support[own].argmax()])
        # A report with no full stops is one sentence, and is cut around its weightiest word.
        middle, reach = spans[places[weights[places].argmax()], 0], MAX_SENTENCE_CHARACTERS
        start = max(spans[places[0], 0], middle - reach // 2)
        end = min(spans[places[-1], 1], start + reach)
        quotes.append((text[start:end], int(start), int(end)))

    attention = model.attend(texts)
    attended = (
        pa.nulls(len(texts), pa.list_(WORD))
        if attention is None
        else described(np.arange(len(rows)), attention[is_word])
    )
    return [*map(list, zip(*quotes, strict=True)), listed, evidence, attended]


def _spans(texts: Texts) -> Integers:
    pairs = zip(texts.column("text").to_pylist(), texts.to_tokens().to_pylist(), strict=True)
    found = [span for text, tokens in pairs for span in locate(text, tokens)]
    spans = np.zeros((len(texts.word_ids), 2), int)
    spans[texts.is_word] = np.reshape(found, (-1, 2))
    return spans


def _keyword_weights(model_id: str, texts: Texts, offsets: Integers) -> Floats:
    weights = np.zeros(offsets[-1])
    for offset, hits in zip(offsets, texts.column("hits").to_pylist(), strict=False):
        for owner, first, last, is_doubtful in (hit.split() for hit in hits or []):
            if owner == model_id:
                own = weights[offset + int(first) : offset + int(last) + 1]
                np.maximum(own, 0.1 if is_doubtful == "true" else 1, out=own)
    return weights
