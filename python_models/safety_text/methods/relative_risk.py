"""The error-score paper's method. SQL learns and applies it; the registry keeps its words."""

import json
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats
from ..features import single_words
from ..texts import Texts, places_in
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class RelativeRisk(Model):
    scores: dict[str, float]
    stemming: bool

    @classmethod
    def fit(cls, task: Task) -> Self:
        # A Japanese word that is not a noun has no score.
        words = single_words(task.terms).filter(pc.field("term_score").is_valid())
        pairs = zip(words["term"].to_pylist(), words["term_score"].to_pylist(), strict=True)
        return cls(dict(pairs), task.settings["stemming"])

    def score(self, texts: Texts) -> Floats:
        raise TypeError("int_safety_text__relative_risk_scores applies this method.")

    def explain(self, texts: Texts) -> Floats:
        texts = texts.stemmed if self.stemming else texts
        places = places_in(texts.words, pa.array(self.scores.keys(), pa.large_string()))
        effects: Floats = np.array([*self.scores.values(), 0.0])[places[texts.word_ids]]
        return effects

    def save(self) -> Files:
        return {"words.json": json.dumps(self.scores).encode()}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        return cls(json.loads(files["words.json"]), settings["stemming"])

    @property
    def word_scores(self) -> list[dict[str, Any]]:
        return [{"word": word, "term_score": score} for word, score in self.scores.items()]


METHOD = RelativeRisk
