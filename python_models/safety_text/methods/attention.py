"""The allergy paper's attention network. By default the labels share all but its last layer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import torch
from scipy.special import expit

from ..arrays import Floats
from ..neural.committee import Committee
from ..neural.trainer import fit_committee
from ..texts import Texts
from . import Files, Model, Settings, Task


@dataclass(frozen=True)
class Attention(Model):
    committee: Committee
    # Which of the networks' outputs is this label's.
    output: int
    epochs: int

    library_versions: ClassVar[dict[str, str]] = {"torch": str(torch.__version__)}

    @classmethod
    def fit(cls, task: Task) -> Self:
        return cls.fit_together([task])[0]

    @classmethod
    def fit_together(cls, tasks: Sequence[Task]) -> list[Self]:
        committee, epochs = fit_committee(tasks)
        return [cls(committee, output, epochs) for output in range(len(tasks))]

    def score(self, texts: Texts) -> Floats:
        scores: Floats = expit(self.committee.log_odds(texts, self.output))
        return scores

    def explain(self, texts: Texts) -> Floats:
        return self.committee.effects(texts, self.output)

    def attend(self, texts: Texts) -> Floats:
        return self.committee.attention(texts, self.output)

    def save(self) -> Files:
        own = {"output": self.output, "epochs": self.epochs}
        return self.committee.files | {"label.json": json.dumps(own).encode()}

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        return cls(Committee.load(files, settings), **json.loads(files["label.json"]))

    @property
    def details(self) -> dict[str, Any]:
        return {"n_words": len(self.committee.vocabulary), "epochs": self.epochs}


METHOD = Attention
