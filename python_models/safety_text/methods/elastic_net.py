"""Logistic regression on TF-IDF with an elastic-net penalty, whose strength validation chooses."""

from ..features import TfIdf
from . import Task
from .linear import Linear
from .rich_sentences import OnRichSentences


class ElasticNet(Linear):
    @classmethod
    def fit_features(cls, task: Task) -> TfIdf:
        return TfIdf.fit(task.terms, len(task.train.texts), task.settings["stemming"])


class METHOD(OnRichSentences):
    learner = ElasticNet
