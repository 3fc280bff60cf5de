"""A weighted average of the log-odds of a label's other learners. It stores a copy of each."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import expit

from ..arrays import Booleans, Floats
from ..texts import Texts
from . import Files, Model, Settings, StoredModel, Task

FOLDS = 5
# How hard the weights are held to the plain average.
SHRINKAGE = 10.0


@dataclass(frozen=True)
class Ensemble(Model):
    members: Sequence[StoredModel]
    weights: Floats
    quality: float | None = None

    @classmethod
    def fit(cls, task: Task) -> Self:
        validation = task.validation
        plain = cls(task.members, np.full(len(task.members), 1 / len(task.members)))
        answers = validation.answers
        if min(answers.sum(), (~answers).sum()) < max(task.settings["min_positives"], FOLDS):
            return plain

        log_odds = plain._log_odds(validation.texts)
        # Each class is dealt evenly, in the order of its hashes.
        folds = np.where(answers, answers.cumsum(), (~answers).cumsum()) % FOLDS
        held_out = np.zeros(len(answers))
        for fold in range(FOLDS):
            weights = fit_weights(log_odds[folds != fold], answers[folds != fold])
            held_out[folds == fold] = log_odds[folds == fold] @ weights
        weights = fit_weights(log_odds, answers)
        return cls(task.members, weights, validation.average_precision(held_out))

    def score(self, texts: Texts) -> Floats:
        scores: Floats = expit((self._log_odds(texts) * self.weights).sum(axis=1))
        return scores

    def explain(self, texts: Texts) -> Floats:
        effects = np.zeros(len(texts.word_ids))
        for member, weight in zip(self.members, self.weights, strict=True):
            if weight:
                effects += weight * member.model.explain(texts)
        return effects

    def _log_odds(self, texts: Texts) -> Floats:
        scores = np.column_stack([member.score(texts) for member in self.members])
        log_odds: Floats = np.log(scores + 1e-9) - np.log(1 - scores + 1e-9)
        return log_odds

    def save(self) -> Files:
        listing = [
            {"model_id": member.model_id, "method": member.method, "weight": weight}
            for member, weight in zip(self.members, self.weights, strict=True)
        ]
        return {"members.json": json.dumps(listing).encode()} | {
            f"{member.method}/{name}": content
            for member in self.members
            for name, content in member.read().items()
        }

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        listing = json.loads(files["members.json"])
        members = []
        for entry in listing:
            method, folder = entry["method"], f"{entry['method']}/"
            own = {n.removeprefix(folder): files[n] for n in files if n.startswith(folder)}
            members.append(
                StoredModel(entry["model_id"], method, settings["members"][method], own.copy)
            )
        return cls(members, np.array([entry["weight"] for entry in listing]))

    @property
    def details(self) -> dict[str, Any]:
        pairs = zip(self.members, self.weights, strict=True)
        return {"weights": {member.method: round(float(weight), 3) for member, weight in pairs}}

    @property
    def fair_quality(self) -> float | None:
        return self.quality


def fit_weights(log_odds: Floats, answers: Booleans, shrinkage: float = SHRINKAGE) -> Floats:
    """Weights of at least 0 that add up to 1, from a logistic regression on the members."""
    from scipy.optimize import minimize

    n_members = log_odds.shape[1]
    plain = np.full(n_members, 1 / n_members)

    def loss(point: Floats) -> tuple[float, Floats]:
        margins, away = log_odds @ point[:-1] + point[-1], point[:-1] - point[:-1].mean()
        errors = expit(margins) - answers
        value = (np.logaddexp(0, margins) - answers * margins).sum() + shrinkage * away @ away
        return value, np.append(errors @ log_odds + 2 * shrinkage * away, errors.sum())

    bounds = [(0, None)] * n_members + [(None, None)]
    found = minimize(loss, np.append(plain, 0), jac=True, bounds=bounds, tol=1e-12).x[:-1]
    weights: Floats = found / found.sum() if found.sum() > 0 else plain
    return weights


METHOD = Ensemble
