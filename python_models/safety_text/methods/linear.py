"""What the logistic regressions share. They differ only in their features."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
import safetensors.numpy
from scipy.special import expit

from ..arrays import Floats
from ..character_features import CharacterTfIdf
from ..features import TfIdf
from ..logistic import fit_best_logistic, linear_scores
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class Linear(Model):
    features: TfIdf | CharacterTfIdf
    coefficients: Floats
    inverse_penalty: float

    feature_class: ClassVar[type[TfIdf] | type[CharacterTfIdf]] = TfIdf

    @classmethod
    @abstractmethod
    def fit_features(cls, task: Task) -> TfIdf | CharacterTfIdf: ...

    @classmethod
    def fit(cls, task: Task) -> Self:
        features = cls.fit_features(task)
        return cls(features, *fit_best_logistic(task, features.transform))

    def score(self, texts: Texts) -> Floats:
        scores: Floats = expit(linear_scores(self.features.transform(texts), self.coefficients))
        return scores

    def explain(self, texts: Texts) -> Floats:
        effects = self.features.transform(texts).multiply(self.coefficients[:-1])
        return self.features.spread(texts, effects.tocsr())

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
        features = cls.feature_class.from_json(files["features.json"])
        return cls(features, weights["coefficients"], float(weights["inverse_penalty"][0]))

    @property
    def details(self) -> dict[str, Any]:
        return {
            "inverse_penalty": self.inverse_penalty,
            "n_features": len(self.coefficients) - 1,
            "n_weights": int(np.count_nonzero(self.coefficients[:-1])),
        }
