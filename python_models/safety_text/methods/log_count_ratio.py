"""Logistic regression on terms weighted by how unevenly the two classes use them."""

import numpy as np

from ..features import TfIdf
from . import Task
from .linear import Linear


class LogCountRatio(Linear):
    @classmethod
    def fit_features(cls, task: Task) -> TfIdf:
        share = task.train.answers.mean()
        # Pseudo-counts in proportion to the classes, or every rare term would look positive.
        prior = task.settings["smoothing"] / min(share, 1 - share)
        positive = task.terms["positives_with"].to_numpy() / share + prior
        negative = task.terms["negatives_with"].to_numpy() / (1 - share) + prior
        weights = np.abs(np.log(positive / negative)) + task.settings["floor"]
        return TfIdf.weighted(task.terms, weights, task.settings["stemming"])


METHOD = LogCountRatio
