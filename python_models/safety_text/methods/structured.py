"""Logistic regression on a window's coded features: the baseline that text has to beat."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from scipy.special import expit

from ..arrays import Floats
from ..logistic import fit_best_logistic
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class Structured(Model):
    reads: ClassVar = ("features",)

    # On each feature's own scale.
    weights: dict[str, float]
    intercept: float
    inverse_penalty: float

    @classmethod
    def fit(cls, task: Task) -> Self:
        names = sorted({name for row in _rows(task.train.texts) for name in row})
        train = _matrix(task.train.texts, names)
        # One penalty is fair to age and to a yes/no flag only when both have one spread.
        centres, spreads = train.mean(axis=0), train.std(axis=0)
        spreads[spreads == 0] = 1
        fit, inverse_penalty = fit_best_logistic(
            task, lambda texts: sparse.csr_matrix((_matrix(texts, names) - centres) / spreads)
        )
        weights = fit[:-1] / spreads
        intercept = float(fit[-1] - weights @ centres)
        return cls(dict(zip(names, weights.tolist(), strict=True)), intercept, inverse_penalty)

    def score(self, texts: Texts) -> Floats:
        # A matrix product may round by a row's place in the batch, and so break ties.
        terms = _matrix(texts, list(self.weights)) * list(self.weights.values())
        scores: Floats = expit(terms.sum(axis=1) + self.intercept)
        return scores

    def save(self) -> Files:
        return {"weights.json": json.dumps(self.details).encode()}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        return cls(**json.loads(files["weights.json"]))

    @property
    def details(self) -> dict[str, Any]:
        return {
            "weights": self.weights,
            "intercept": self.intercept,
            "inverse_penalty": self.inverse_penalty,
        }


def _rows(texts: Texts) -> list[dict[str, float]]:
    return [json.loads(row or "{}") for row in texts.column("features").to_pylist()]


def _matrix(texts: Texts, names: Sequence[str]) -> Floats:
    """A feature that a row does not name is 0."""
    values = [[row.get(name, 0) for name in names] for row in _rows(texts)]
    return np.array(values, float).reshape(len(texts), len(names))


METHOD = Structured
