"""Logistic regression with an elastic-net penalty, on sparse features.

The objective is scikit-learn's. Its only solver for this penalty, SAGA, is some fifty times slower
on text than the accelerated proximal gradient method here.
"""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.special import expit

from .arrays import Booleans, Floats
from .interrupts import stop_if_interrupted
from .methods import Task
from .texts import Texts

MAX_STEPS = 500


def fit_best_logistic(
    task: Task, transform: Callable[[Texts], sparse.csr_matrix]
) -> tuple[Floats, float]:
    """The coefficients and the inverse penalty that do best on validation."""
    train, validation = task.train, task.validation
    features = transform(train.texts)
    row_weights = np.where(train.answers, task.positive_weight, 1)
    choices = sorted(task.settings["inverse_penalties"])
    if not validation.has_both_classes:
        choices = [choices[len(choices) // 2]]
    held_out = transform(validation.texts)

    best, best_quality, fit = (np.zeros(0), 0.0), -1.0, None
    for step, choice in enumerate(choices, 1):
        fit = fit_logistic(
            features, train.answers, row_weights, choice, task.settings["l1_ratio"], start=fit
        )
        quality = validation.average_precision(linear_scores(held_out, fit))
        if quality < best_quality:
            break
        best, best_quality = (fit, float(choice)), quality
        task.advance(step / len(choices))
    return best


def fit_logistic(
    features: sparse.csr_matrix,
    answers: Booleans,
    row_weights: Floats,
    inverse_penalty: float,
    l1_ratio: float,
    start: Floats | None = None,
    tolerance: float = 1e-4,
) -> Floats:
    """The coefficients, with the intercept last. `start` is the fit for a nearby penalty."""
    n_features = features.shape[1]
    penalty = np.append(np.full(n_features, 1 / inverse_penalty), 0)
    l1, l2 = l1_ratio * penalty, (1 - l1_ratio) * penalty
    signs = np.where(answers, 1.0, -1.0)

    def loss(margins: Floats) -> float:
        return float(row_weights @ np.logaddexp(0, -signs * margins))

    def back(values: Floats, matrix: sparse.csr_matrix = features) -> Floats:
        return np.append(matrix.T @ values.astype(matrix.dtype), values.sum())

    point = np.zeros(n_features + 1) if start is None else start
    margins = linear_scores(features, point)
    # Common terms need far shorter steps than rare ones.
    curvature = back(row_weights * answers.mean() * (1 - answers.mean()), features.power(2))
    curvature += 1 / inverse_penalty
    ahead, ahead_margins = point, margins
    caution, run, values = 1.0, 0, [np.inf]
    for _ in range(MAX_STEPS):
        stop_if_interrupted()
        gradient = back(row_weights * (expit(ahead_margins) - answers))
        ahead_loss = loss(ahead_margins)
        caution *= 0.9
        while True:
            scale = caution * curvature
            pull = scale * ahead - gradient
            new = np.sign(pull) * np.maximum(np.abs(pull) - l1, 0) / (scale + l2)
            step = new - ahead
            new_margins = ahead_margins + linear_scores(features, step)
            new_loss = loss(new_margins)
            if new_loss <= ahead_loss * (1 + 1e-12) + step @ (gradient + scale * step / 2):
                break
            caution *= 2

        values.append(float(new_loss + l1 @ np.abs(new) + l2 @ new**2 / 2))
        run = run + 1 if values[-1] < values[-2] else 0
        momentum = run / (run + 3)
        ahead = new + momentum * (new - point)
        ahead_margins = new_margins + momentum * (new_margins - margins)
        point, margins = new, new_margins
        if len(values) > 5 and abs(values[-5] - values[-1]) < tolerance * values[-1]:
            break
    return point


def linear_scores(features: sparse.csr_matrix, coefficients: Floats) -> Floats:
    scores: Floats = features @ coefficients[:-1].astype(features.dtype) + coefficients[-1]
    return scores
