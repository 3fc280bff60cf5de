"""One hidden layer on sparse term weights, fitted in torch. Applying it takes only two products."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from ..arrays import Floats
from ..features import TfIdf, commonest, log_count_ratios
from ..texts import Texts
from . import Files, Model, Settings, Task
from .rich_sentences import OnRichSentences

Weights = dict[str, NDArray[np.float32]]

# With Adam's usual 1e-8, a rare term takes steps as long as a common one's, and overfits.
EPSILON = 3e-3
PATIENCE = 4
EPOCHS_WITHOUT_VALIDATION = 4


@dataclass(frozen=True)
class FeedForward(Model):
    features: TfIdf
    weights: Weights

    @classmethod
    def fit(cls, task: Task) -> Self:
        terms = commonest(task.terms, task.settings["max_features"])
        weights = log_count_ratios(terms, task.train.answers.mean(), smoothing=1) + 0.5
        features = TfIdf.weighted(terms, weights, task.settings["stemming"])
        return cls(features, _train(task, features))

    def score(self, texts: Texts) -> Floats:
        scores: Floats = expit(_log_odds(self.features.transform(texts), self.weights))
        return scores

    def explain(self, texts: Texts) -> Floats:
        effects = self.features.transform(texts).tocoo()
        slopes = (_hidden(effects, self.weights) > 0) * self.weights["output"]
        effects.data = effects.data * np.einsum(
            "ij,ij->i", self.weights["input"][effects.col], slopes[effects.row]
        )
        return self.features.spread(texts, effects.tocsr())

    def save(self) -> Files:
        return {
            "features.json": self.features.to_json(),
            "weights.safetensors": safetensors.numpy.save(self.weights),
        }

    @classmethod
    def load(cls, files: Files, settings: Settings) -> Self:
        weights = safetensors.numpy.load(files["weights.safetensors"])
        return cls(TfIdf.from_json(files["features.json"]), weights)

    @property
    def details(self) -> dict[str, Any]:
        return {"n_features": len(self.features.terms)}


def _hidden(matrix: sparse.spmatrix, weights: Weights) -> Floats:
    hidden: Floats = np.maximum(matrix @ weights["input"] + weights["hidden_bias"], 0)
    return hidden


def _log_odds(matrix: sparse.spmatrix, weights: Weights) -> Floats:
    summed = (_hidden(matrix, weights) * weights["output"]).sum(axis=1, dtype=float)
    log_odds: Floats = summed + weights["output_bias"]
    return log_odds


def _train(task: Task, features: TfIdf) -> Weights:
    # Scoring need not wait for this import.
    import torch
    from torch.nn import functional

    from ..torch_tools import one_thread, seeded

    settings, validation = task.settings, task.validation
    matrix, held_out = features.transform(task.train.texts), features.transform(validation.texts)
    answers = torch.from_numpy(task.train.answers.astype(np.float32))
    size, epochs = settings["hidden_size"], settings["epochs"]
    if not validation.has_both_classes:
        epochs = min(epochs, EPOCHS_WITHOUT_VALIDATION)
    n_batches = max(len(answers) // settings["batch_size"], min(len(answers), 30))

    with seeded(0), one_thread():
        weights = {
            "input": torch.randn(matrix.shape[1], size) * 0.01,
            "hidden_bias": torch.full((size,), 0.05),
            "output": torch.randn(size) / size**0.5,
            "output_bias": torch.logit(answers.mean()).reshape(1),
        }
        first, *others = (weight.requires_grad_() for weight in weights.values())
        rate = settings["learning_rate"]
        # Every report moves the other weights, and at the full rate they switch all units off.
        groups: list[dict[str, Any]] = [{"params": [first]}, {"params": others, "lr": rate / 10}]
        optimiser = torch.optim.Adam(groups, rate, eps=EPSILON, fused=True)
        best: Weights = {}
        best_quality, best_epoch = -1.0, 0
        for epoch in range(epochs):
            for rows in np.array_split(torch.randperm(len(answers)).numpy(), n_batches):
                batch = matrix[rows]
                batch.data *= functional.dropout(torch.ones(batch.nnz), settings["dropout"]).numpy()
                # SciPy's sparse products, there and back, are faster than torch's own.
                summed = torch.from_numpy(
                    batch @ weights["input"].detach().numpy()
                ).requires_grad_()
                hidden = functional.relu(summed + weights["hidden_bias"])
                log_odds = hidden @ weights["output"] + weights["output_bias"]
                optimiser.zero_grad()
                loss = functional.binary_cross_entropy_with_logits(log_odds, answers[rows])
                loss.backward()  # type: ignore[no-untyped-call]
                assert summed.grad is not None
                weights["input"].grad = torch.from_numpy(batch.T @ summed.grad.numpy())
                optimiser.step()

            current = {name: weight.detach().numpy().copy() for name, weight in weights.items()}
            quality = validation.average_precision(_log_odds(held_out, current))
            if quality > best_quality or not validation.has_both_classes:
                best, best_quality, best_epoch = current, quality, epoch
            elif epoch - best_epoch >= PATIENCE:
                break
            task.advance((epoch + 1) / epochs)
    return best


class METHOD(OnRichSentences):
    learner = FeedForward
