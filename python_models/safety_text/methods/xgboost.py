"""Boosted trees on the TF-IDF of the commonest terms, stopped early on validation."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
import xgboost as xgb
from scipy import sparse

from ..arrays import Floats
from ..features import TfIdf, commonest
from ..texts import Texts
from . import Examples, Files, Model, Settings, Task
from .rich_sentences import OnRichSentences

PATIENCE = 50
ROUNDS_WITHOUT_VALIDATION = 200


@dataclass(frozen=True)
class XGBoost(Model):
    features: TfIdf
    booster: xgb.Booster

    @classmethod
    def fit(cls, task: Task) -> Self:
        settings = task.settings
        terms = commonest(task.terms, settings["max_features"])
        features = TfIdf.fit(terms, len(task.train.texts), settings["stemming"])

        def matrix(examples: Examples) -> xgb.DMatrix:
            return xgb.DMatrix(features.transform(examples.texts), examples.answers)

        parameters = {
            "objective": "binary:logistic",
            "learning_rate": settings["learning_rate"],
            "max_depth": settings["max_depth"],
            "scale_pos_weight": task.positive_weight,
            # Whether a term is there matters far more than its exact weight.
            "max_bin": 8,
            "colsample_bytree": min(1, max(0.15, 100 / len(terms))),
            "min_child_weight": 0.3,
            "reg_lambda": 10,
            "seed": 0,
        }
        rounds = settings["max_rounds"]
        callbacks: list[xgb.callback.TrainingCallback] = [_Reporter(task)]
        evals = []
        if task.validation.has_both_classes:
            evals = [(matrix(task.validation), "validation")]
            callbacks.append(xgb.callback.EarlyStopping(rounds=PATIENCE, save_best=True))
        else:
            rounds = min(rounds, ROUNDS_WITHOUT_VALIDATION)
        booster = xgb.train(
            parameters,
            matrix(task.train),
            rounds,
            evals=evals,
            callbacks=callbacks,
            verbose_eval=False,
        )
        return cls(features, booster)

    def score(self, texts: Texts) -> Floats:
        return np.asarray(self.booster.inplace_predict(self.features.transform(texts)), float)

    def explain(self, texts: Texts) -> Floats:
        matrix = self.features.transform(texts)
        effects = []
        # XGBoost gives them as a dense table.
        for start in range(0, len(texts), 1000):
            rows = matrix[start : start + 1000]
            dense = self.booster.predict(
                xgb.DMatrix(rows), pred_contribs=True, approx_contribs=True
            )
            effects.append((rows > 0).multiply(dense[:, :-1]))
        return self.features.spread(texts, sparse.vstack(effects, "csr"))

    def save(self) -> Files:
        return {
            "features.json": self.features.to_json(),
            "booster.ubj": bytes(self.booster.save_raw("ubj")),
        }

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        booster = xgb.Booster(model_file=bytearray(files["booster.ubj"]))
        return cls(TfIdf.from_json(files["features.json"]), booster)

    @property
    def details(self) -> dict[str, Any]:
        return {
            "n_features": len(self.features.terms),
            "n_trees": self.booster.num_boosted_rounds(),
        }


class _Reporter(xgb.callback.TrainingCallback):
    def __init__(self, task: Task) -> None:
        super().__init__()
        self._task = task

    def after_iteration(self, model: Any, epoch: int, evals_log: Any) -> bool:
        self._task.advance((epoch + 1) / self._task.settings["max_rounds"])
        return False


class METHOD(OnRichSentences):
    learner = XGBoost
    library_versions: ClassVar[dict[str, str]] = {"xgboost": xgb.__version__}
