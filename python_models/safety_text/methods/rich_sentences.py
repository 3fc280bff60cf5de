"""The contributing-factors paper's step: a learner that reads only information-rich sentences."""

import json
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Booleans, Floats
from ..features import TfIdf
from ..texts import Texts, places_in
from . import Files, Model, Settings, Task, method_class


@dataclass(frozen=True)
class Selection:
    """Keeps the sentences that hold one of its terms. With no terms, it keeps all."""

    terms: list[str]
    stemming: bool

    @classmethod
    def top(cls, task: Task, n_terms: int | None) -> "Selection":
        rich = task.terms.filter(pc.field("rich_place") <= (n_terms or 0))
        return cls(rich["term"].to_pylist(), task.settings["stemming"])

    def kept(self, texts: Texts) -> Booleans:
        texts = texts.stemmed if self.stemming else texts
        is_rich = np.full(len(texts.word_ids), not self.terms)
        for n_words in {term.count(" ") + 1 for term in self.terms}:
            found = texts.ngrams(n_words)
            known = places_in(found.terms, pa.array(self.terms, pa.large_string())) >= 0
            is_rich[texts.sentences[found.starts[known[found.term_ids]]]] = True
        return is_rich[texts.sentences]

    def cut(self, texts: Texts) -> Texts:
        return texts.keep(self.kept(texts)) if self.terms else texts

    def cut_task(self, task: Task) -> Task:
        train, validation = (
            replace(e, texts=self.cut(e.texts)) for e in (task.train, task.validation)
        )
        return replace(task, train=train, validation=validation)


@dataclass(frozen=True)
class OnRichSentences(Model):
    selection: Selection
    model: Model
    trials: list[dict[str, Any]] | None = None

    learner: ClassVar[type[Model]]

    @classmethod
    def fit(cls, task: Task) -> Self:
        n_terms, trials = _choose(task)
        selection = Selection.top(task, n_terms)
        model = cls.learner.fit(selection.cut_task(task))
        if task.settings["sentence_sweep"]:
            return cls(selection, model, _try_all(task, cls.learner))
        return cls(selection, model, trials if cls is method_class("elastic_net") else None)

    def score(self, texts: Texts) -> Floats:
        return self.model.score(self.selection.cut(texts))

    def explain(self, texts: Texts) -> Floats:
        weights = np.zeros(len(texts.word_ids))
        weights[self.selection.kept(texts)] = self.model.explain(self.selection.cut(texts))
        return weights

    def save(self) -> Files:
        return self.model.save() | {"rich_terms.json": json.dumps(self.selection.terms).encode()}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        selection = Selection(json.loads(files["rich_terms.json"]), settings["stemming"])
        return cls(selection, cls.learner.load(files, settings))

    @property
    def details(self) -> dict[str, Any]:
        return self.model.details | {"n_rich_terms": len(self.selection.terms) or None}

    @property
    def sweep(self) -> list[dict[str, Any]] | None:
        if not self.trials:
            return None
        used = len(self.selection.terms) or None
        return [trial | {"is_used": trial["n_terms"] == used} for trial in self.trials]


def _choose(task: Task) -> tuple[int | None, list[dict[str, Any]]]:
    """A plain elastic net chooses for all of a label's learners."""
    from .elastic_net import ElasticNet

    if "trials" not in task.shared:
        plain = task.settings | {"l1_ratio": 0.2, "inverse_penalties": [4]}
        probe = replace(task, settings=plain, advance=lambda share: None)
        task.shared["trials"] = _try_all(probe, ElasticNet)
    trials = task.shared["trials"]
    # The best of several sizes often leads by chance, so it must lead by a standard error.
    margin = 0.5 / np.sqrt(max(task.validation.answers.sum(), 1))
    best = max(
        trials,
        key=lambda trial: trial["average_precision"] + margin * (trial["n_terms"] is None),
        default={"n_terms": None},
    )
    return best["n_terms"], trials


def _try_all(task: Task, learner: type[Model]) -> list[dict[str, Any]]:
    if not task.validation.has_both_classes:
        return []
    sizes = sorted(size for size in task.settings["rich_term_counts"] if size < len(task.terms))
    vocabulary = TfIdf.fit(task.terms, len(task.train.texts), task.settings["stemming"])
    trials = []
    for n_terms in [None, *sizes] if sizes else []:
        cut = Selection.top(task, n_terms).cut_task(task)
        quality = cut.validation.average_precision(learner.fit(cut).score(cut.validation.texts))
        n_features = np.count_nonzero(np.bincount(vocabulary.transform(cut.train.texts).indices))
        trials.append({"n_terms": n_terms, "n_features": n_features, "average_precision": quality})
    return trials
