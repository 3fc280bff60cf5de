"""Logistic regression on the runs of characters inside words."""

from ..character_features import CharacterTfIdf
from ..features import single_words
from . import Task
from .linear import Linear


class CharNgrams(Linear):
    feature_class = CharacterTfIdf

    @classmethod
    def fit_features(cls, task: Task) -> CharacterTfIdf:
        words = single_words(task.terms)["term"].combine_chunks()
        return CharacterTfIdf.fit(words, task.train.texts)


METHOD = CharNgrams
