"""A label's keyword list. SQL applies it; the registry keeps it, so that it can be pinned."""

from dataclasses import dataclass
from typing import Any, Self

from ..arrays import Floats
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class Keywords(Model):
    keywords: list[str]

    @classmethod
    def fit(cls, task: Task) -> Self:
        return cls(sorted(task.settings["keywords"]))

    def score(self, texts: Texts) -> Floats:
        raise TypeError("int_safety_text__keyword_marks applies this method.")

    def save(self) -> Files:
        return {}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        return cls([])

    @property
    def details(self) -> dict[str, Any]:
        return {"n_keywords": len(self.keywords)}

    @property
    def word_scores(self) -> list[dict[str, Any]]:
        return [{"word": keyword, "term_score": 1.0} for keyword in self.keywords]


METHOD = Keywords
