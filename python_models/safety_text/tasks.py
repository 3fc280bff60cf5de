"""Bring labelled rows to this process, in an order that depends only on their content."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from . import SafetyTextError
from .arrays import Integers
from .build import Build
from .engines import Frame
from .methods import Examples, Settings, Task
from .texts import Texts

MAX_PRETRAINING_REPORTS = 200_000

COUNT = "select count(distinct text_hash) as n from {examples} where split <> 'test'"
TEXTS = """
    select text_hash, min(tokens) as tokens from {tokens} as tokens
    where text_hash in (select text_hash from {examples} where split <> 'test')
    group by text_hash
"""
COLUMNS = """
    select text_hash, min(text) as text, min(features) as features
    from {texts} as texts
    inner join {examples} as examples using (document_type, document_id)
    where examples.split <> 'test'
    group by text_hash
"""
UNLABELLED = f"""
    select distinct documents.text_hash, tokens
    from {{documents}} as documents
    anti join {{examples}} as examples using (document_type, document_id)
    inner join {{tokens}} as tokens using (document_type, document_id)
    cross join {{until}} as until
    where document_type = 'report' and split = 'train'
        and (reported_at is null or reported_at < cast(until.day as timestamp))
    order by 1
    limit {MAX_PRETRAINING_REPORTS}
"""


@dataclass
class TaskSource:
    build: Build
    examples: Frame
    terms: Frame
    documents: Frame
    tokens: Frame
    texts: Frame
    _loaded: tuple[Integers, Texts] | None = None
    _shared: dict[tuple[str, int | None], dict[str, Any]] = field(default_factory=dict)

    def load(self, columns: set[str]) -> None:
        """Read every text that a model may be fitted or tuned on."""
        n_texts = self._fetch(COUNT, examples=self.examples)["n"][0].as_py()
        limit = self.build.settings["max_training_reports"]
        if n_texts > limit:
            raise SafetyTextError(
                f"Training holds its reports in one process, and {n_texts} labelled ones are over "
                f"the limit of {limit}; label a sample, or raise "
                "safety_text__max_training_reports if there is memory for them."
            )
        table = self._fetch(TEXTS, tokens=self.tokens, examples=self.examples).sort_by("text_hash")
        texts = Texts.from_tokens(table["tokens"])
        if columns:
            more = self._fetch(COLUMNS, texts=self.texts, examples=self.examples)
            texts = texts.with_columns(more.sort_by("text_hash").select(sorted(columns)))
        self._loaded = table["text_hash"].to_numpy(), texts

    def task(self, label: str, settings: Settings, without_fold: int | None = None) -> Task:
        rows = self.rows(label)
        train, terms = pc.field("split") == "train", self._of_label(self.terms, label)
        if without_fold is not None:
            train &= pc.field("fold") != without_fold
            terms = terms.filter(f"fold = {without_fold}")
        return Task(
            settings=settings,
            train=self.examples_of(rows.filter(train)),
            validation=self.examples_of(rows.filter(pc.field("split") == "validation")),
            terms=self.build.engine.fetch(terms).sort_by("term").combine_chunks(),
            shared=self._shared.setdefault((label, without_fold), {}),
            unlabelled=lambda: self._unlabelled(settings["pretrain_until"]),
        )

    def rows(self, label: str) -> pa.Table:
        own = self._of_label(self.examples, label).filter("split <> 'test'")
        rows = self.build.engine.fetch(own.select("text_hash", "is_positive", "split", "fold"))
        return rows.sort_by([("text_hash", "ascending"), ("is_positive", "ascending")])

    def examples_of(self, rows: pa.Table) -> Examples:
        assert self._loaded
        hashes, texts = self._loaded
        keys = rows["text_hash"].to_numpy()
        answers = rows["is_positive"].to_numpy()
        return Examples(texts.take(np.searchsorted(hashes, keys)), answers, keys)

    def _unlabelled(self, until: str) -> Texts | None:
        if not until:
            return None
        day = self.build.engine.frame(pa.table({"day": [until]}))
        frames = {"documents": self.documents, "examples": self.examples, "tokens": self.tokens}
        rows = self._fetch(UNLABELLED, until=day, **frames).sort_by("text_hash")
        return Texts.from_tokens(rows["tokens"])

    def _of_label(self, frame: Frame, label: str) -> Frame:
        return self.build.engine.where(frame, "label", [label])

    def _fetch(self, sql: str, **frames: Frame) -> pa.Table:
        return self.build.engine.fetch(self.build.engine.query(sql, **frames))
