"""The error-score paper's method. SQL learns and applies it; the registry keeps its words."""

from dataclasses import dataclass
from typing import Any, Self

import pyarrow.compute as pc

from ..arrays import Floats
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class RelativeRisk(Model):
    words: list[dict[str, Any]]

    @classmethod
    def fit(cls, task: Task) -> Self:
        words = task.terms.filter(pc.invert(pc.match_substring(task.terms["term"], " ")))
        # A Japanese word that is not a noun has no score.
        words = words.filter(pc.is_valid(words["term_score"]))
        return cls(
            words.select(["term", "term_score"]).rename_columns({"term": "word"}).to_pylist()
        )

    def score(self, texts: Texts) -> Floats:
        raise TypeError("int_safety_text__relative_risk_scores applies this method.")

    def save(self) -> Files:
        return {}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        raise TypeError("int_safety_text__relative_risk_scores applies this method.")

    @property
    def word_scores(self) -> list[dict[str, Any]]:
        return self.words


METHOD = RelativeRisk
