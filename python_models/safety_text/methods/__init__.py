"""The interface that every method meets. A method is the module of its name in this folder."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
import pyarrow as pa

from ..arrays import Booleans, Floats, Integers
from ..texts import Texts

Files: TypeAlias = dict[str, bytes]
Settings: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Examples:
    texts: Texts
    answers: Booleans
    # Rising numbers by which the examples of several labels are known to be one text.
    keys: Integers

    def sample(self, size: int) -> "Examples":
        """At most this many, of which the rarer class may fill half. Keys are hashes, so random."""
        if len(self.keys) <= size:
            return self
        rare, common = sorted((np.flatnonzero(self.answers == side) for side in (0, 1)), key=len)
        rare = rare[: size // 2]
        rows = np.sort(np.concatenate([rare, common[: size - len(rare)]]))
        return Examples(self.texts.take(rows), self.answers[rows], self.keys[rows])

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
    # What the methods of this label have worked out and may share.
    shared: dict[str, Any] = field(default_factory=dict)
    # The label's other models, for a method that combines them.
    members: Sequence["StoredModel"] = ()
    # Reports without an answer, for a method that pretrains.
    unlabelled: Callable[[], Texts | None] = lambda: None

    @property
    def positive_weight(self) -> float:
        """A step towards balanced classes. On validation, full balance costs precision."""
        answers = self.train.answers
        return float(((~answers).sum() / answers.sum()) ** 0.25)


class Model(ABC):
    library_versions: ClassVar[dict[str, str]] = {}
    # Columns of the documents that it needs besides their tokens: "text" or "features".
    reads: ClassVar[tuple[str, ...]] = ()

    @classmethod
    @abstractmethod
    def fit(cls, task: Task) -> Self: ...

    @classmethod
    def fit_together(cls, tasks: Sequence[Task]) -> list[Self]:
        """One model for each task, for labels that the plan trains as a group."""
        return [cls.fit(task) for task in tasks]

    def explain(self, texts: Texts) -> Floats:
        """How much each token adds to its text's log-odds, where the method can say."""
        return np.zeros(len(texts.word_ids))

    def attend(self, texts: Texts) -> Floats | None:
        """Each token's attention, for a method that has any."""
        return None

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

    @property
    def sweep(self) -> list[dict[str, Any]] | None:
        """How it did on validation with each number of information-rich terms."""
        return None

    @property
    def fair_quality(self) -> float | None:
        """Cross-fitted average precision, for a model whose weights come from validation."""
        return None


@dataclass(frozen=True)
class StoredModel:
    """A model as files, which can travel to a worker or be stored inside another model."""

    model_id: str
    method: str
    settings: Settings
    read: Callable[[], Files]
    label: str = ""

    @cached_property
    def model(self) -> Model:
        return method_class(self.method).load(self.read(), self.settings)

    def score(self, texts: Texts) -> Floats:
        """An ensemble holds copies of other models. Whichever is asked first scores for both."""
        return texts.remember(("scores", self.model_id), lambda: self.model.score(texts))


def method_class(method: str) -> type[Model]:
    """Imported on demand, so that a build loads only the libraries that it uses."""
    found: type[Model] = import_module(f"{__name__}.{method}").METHOD
    return found


def columns_read(method: str, settings: Settings) -> tuple[str, ...]:
    methods = [method, *settings.get("members", [])]
    return tuple(sorted({column for name in methods for column in method_class(name).reads}))
