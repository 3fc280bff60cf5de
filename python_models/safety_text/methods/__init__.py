"""The interface that every method meets. A method is the module of its name in this folder."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Self, TypeAlias

import pyarrow as pa

from ..arrays import Booleans, Floats
from ..texts import Texts

Files: TypeAlias = dict[str, bytes]
Settings: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Examples:
    texts: Texts
    answers: Booleans

    @property
    def has_both_classes(self) -> bool:
        return bool(self.answers.any() and not self.answers.all())

    def average_precision(self, scores: Floats) -> float:
        """0 where it is undefined, so that every choice ties."""
        # Scoring imports this module too, and need not wait for scikit-learn.
        from sklearn.metrics import average_precision_score

        return float(average_precision_score(self.answers, scores)) if self.has_both_classes else 0


@dataclass(frozen=True)
class Task:
    """All that a method may learn one label from. Test rows are not in it."""

    settings: Settings
    train: Examples
    validation: Examples
    # The label's rows of term_scores, by term. They clear the privacy floor, so a model takes its
    # vocabulary from here and never from the texts.
    terms: pa.Table
    # Takes the share of the work that is done.
    advance: Callable[[float], None] = lambda share: None

    @property
    def positive_weight(self) -> float:
        """A step towards balanced classes. On validation, full balance costs precision."""
        answers = self.train.answers
        return float(((~answers).sum() / answers.sum()) ** 0.25)


class Model(ABC):
    library_versions: ClassVar[dict[str, str]] = {}

    @classmethod
    @abstractmethod
    def fit(cls, task: Task) -> Self: ...

    @abstractmethod
    def score(self, texts: Texts) -> Floats:
        """One score for each text, whatever other texts are with it."""

    @abstractmethod
    def save(self) -> Files: ...

    @classmethod
    @abstractmethod
    def load(cls, files: Files, settings: Settings) -> Self: ...

    @property
    def details(self) -> dict[str, Any]:
        """What fitting chose, for the models table."""
        return {}

    @property
    def word_scores(self) -> list[dict[str, Any]] | None:
        """The weights of a model that SQL applies."""
        return None


def method_class(method: str) -> type[Model]:
    """Imported on demand, so that a build loads only the libraries that it uses."""
    found: type[Model] = import_module(f"{__name__}.{method}").METHOD
    return found
