"""Logistic regression on TF-IDF with an elastic-net penalty, whose strength validation chooses."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import safetensors.numpy
from scipy.special import expit

from ..arrays import Floats
from ..features import TfIdf
from ..logistic import fit_best_logistic, linear_scores
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class ElasticNet(Model):
    features: TfIdf
    coefficients: Floats
    inverse_penalty: float

    @classmethod
    def fit(cls, task: Task) -> Self:
        features = TfIdf.fit(task.terms, len(task.train.texts), task.settings["stemming"])
        return cls(features, *fit_best_logistic(task, features.transform))

    def score(self, texts: Texts) -> Floats:
        scores: Floats = expit(linear_scores(self.features.transform(texts), self.coefficients))
        return scores

    def save(self) -> Files:
        weights = {
            "coefficients": self.coefficients,
            "inverse_penalty": np.array([self.inverse_penalty], float),
        }
        return {
            "features.json": self.features.to_json(),
            "weights.safetensors": safetensors.numpy.save(weights),
        }

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        weights = safetensors.numpy.load(files["weights.safetensors"])
        features = TfIdf.from_json(files["features.json"])
        return cls(features, weights["coefficients"], float(weights["inverse_penalty"][0]))

    @property
    def details(self) -> dict[str, Any]:
        return {
            "inverse_penalty": self.inverse_penalty,
            "n_features": len(self.features.terms),
            "n_weights": int(np.count_nonzero(self.coefficients[:-1])),
        }


METHOD = ElasticNet
