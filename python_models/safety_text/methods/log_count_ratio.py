"""Logistic regression on terms weighted by how unevenly the two classes use them."""

from ..features import TfIdf, log_count_ratios
from . import Task
from .linear import Linear


class LogCountRatio(Linear):
    @classmethod
    def fit_features(cls, task: Task) -> TfIdf:
        settings = task.settings
        ratios = log_count_ratios(task.terms, task.train.answers.mean(), settings["smoothing"])
        return TfIdf.weighted(task.terms, ratios + settings["floor"], settings["stemming"])


METHOD = LogCountRatio
