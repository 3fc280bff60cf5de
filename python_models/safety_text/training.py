"""Train the models that the plan calls for and the registry lacks."""

import json
from collections import Counter
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from threadpoolctl import threadpool_limits

from . import SafetyTextError, registry
from .build import Build
from .engines import Frame
from .methods import Examples, Task, method_class
from .progress import Progress, log
from .texts import Texts

Row = dict[str, Any]


def train_missing_models(
    build: Build, plan: Frame, examples: Frame, texts: Frame, terms: Frame
) -> Frame:
    engine = build.engine
    planned = engine.fetch(plan).sort_by([("method", "ascending"), ("label", "ascending")])
    stored = build.stored(registry.SCHEMA).filter("part = 0").select("model_id", "label", "method")
    missing = _missing(planned.to_pylist(), engine.fetch(stored).to_pylist(), build.settings)
    if not missing:
        log("nothing to train")

    source = _Source(build, examples, texts, terms)
    rows: list[Row] = []
    for method, group in groupby(missing, itemgetter("method")):
        entries = list(group)
        progress = Progress(method, len(entries))
        learner = method_class(method)
        for entry in entries:
            progress.start(entry["label"])
            # A threaded BLAS sums in another order on another machine.
            with threadpool_limits(1, "blas"):
                model = learner.fit(source.task(entry, progress))
            rows.extend(registry.entry_rows(entry, model))
            progress.finish()
    return engine.frame(pa.Table.from_pylist(rows, registry.SCHEMA))


def _missing(planned: list[Row], stored: list[Row], settings: dict[str, Any]) -> list[Row]:
    slot = itemgetter("label", "method")
    slots = {entry["model_id"]: slot(entry) for entry in stored}
    pinned = {str(model_id) for model_id in settings["pinned_models"]}
    if unknown := sorted(pinned - slots.keys()):
        raise SafetyTextError(
            f"safety_text__pinned_models names {unknown[0]}, which the registry does not hold; "
            "copy a model_id from safety_text__models, in quotes."
        )
    held = Counter(slots[model_id] for model_id in pinned)
    for (label, method), count in held.items():
        if count > 1:
            raise SafetyTextError(
                f"safety_text__pinned_models names {count} {method} models for {label}; keep one."
            )
    if settings["freeze_models"]:
        held.update(slots.values())

    for label, reason in {entry["label"]: entry["skip_reason"] for entry in planned}.items():
        if reason:
            log(f"skipping {label}. {reason}")
    return [
        entry
        for entry in planned
        if not (entry["skip_reason"] or entry["model_id"] in slots or slot(entry) in held)
    ]


class _Source:
    """Brings labelled rows to this process, in an order that depends only on their content."""

    def __init__(self, build: Build, examples: Frame, texts: Frame, terms: Frame) -> None:
        self._engine = build.engine
        self._limit = build.settings["max_training_reports"]
        self._examples = examples.filter("split <> 'test'")
        self._text_frame = texts
        self._terms = terms

    def task(self, entry: Row, progress: Progress) -> Task:
        label = entry["label"]
        texts = self._texts
        rows = self._of_label(self._examples, label, "text_hash", "is_positive", "split")
        rows = rows.sort_by([("text_hash", "ascending"), ("is_positive", "ascending")])

        def examples(split: str) -> Examples:
            own = rows.filter(pc.field("split") == split)
            places = np.searchsorted(texts[0], own["text_hash"].to_numpy())
            return Examples(texts[1].take(places), own["is_positive"].to_numpy())

        terms = self._of_label(
            self._terms,
            label,
            *("term", "stem", "positives_with", "negatives_with", "chi_square", "term_score"),
        )
        terms = terms.set_column(0, "term", pc.coalesce(terms["stem"], terms["term"]))
        return Task(
            settings=json.loads(entry["settings"]),
            train=examples("train"),
            validation=examples("validation"),
            terms=terms.sort_by("term").combine_chunks(),
            advance=progress.advance,
        )

    def _of_label(self, frame: Frame, label: str, *columns: str) -> pa.Table:
        return self._engine.fetch(self._engine.where(frame, "label", [label]).select(*columns))

    @cached_property
    def _texts(self) -> tuple[np.ndarray[Any, Any], Texts]:
        count = "select count(distinct text_hash) as n from {examples}"
        n_texts = self._engine.fetch(self._engine.query(count, examples=self._examples))["n"][0]
        if n_texts.as_py() > self._limit:
            raise SafetyTextError(
                f"Training holds its reports in one process, and {n_texts} labelled ones are over "
                f"the limit of {self._limit}; label a sample, or raise "
                "safety_text__max_training_reports if there is memory for them."
            )
        table = self._engine.fetch(self._text_frame).sort_by("text_hash")
        return table["text_hash"].to_numpy(), Texts.from_tokens(table["tokens"])
