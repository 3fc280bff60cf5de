"""Fit the networks of a committee to the labels of several tasks at once."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from torch.nn import functional

from ..arrays import Floats, Integers
from ..features import single_words
from ..interrupts import stop_if_interrupted
from ..methods import Examples, Settings, Task
from ..texts import Texts
from ..torch_tools import autocast, device, seeded
from .batches import Corpus, as_tensor
from .committee import Committee, read_corpus, side_by_side
from .network import Network
from .word_vectors import word_vectors

PATIENCE = 2
# With few reports, batches shrink so that an epoch still has this many steps.
MIN_STEPS = 60
WORD_DROPOUT = 0.05


def fit_committee(tasks: Sequence[Task]) -> tuple[Committee, int]:
    """The committee, and the epoch that it was taken from."""
    settings = tasks[0].settings
    terms = pa.concat_tables(single_words(task.terms) for task in tasks)["term"]
    vocabulary = pc.unique(terms.cast(pa.large_string())).sort()

    def corpus_of(texts: Texts) -> Corpus:
        return Corpus(texts, vocabulary, settings["stemming"])

    texts, answers = _join([task.train for task in tasks], settings["max_examples"])
    held_texts, held_answers = _join([task.validation for task in tasks], settings["max_examples"])
    train, validation, unlabelled = corpus_of(texts), corpus_of(held_texts), tasks[0].unlabelled()
    corpora = [train] if unlabelled is None else [train, corpus_of(unlabelled)]
    vectors = word_vectors(corpora, len(vocabulary), settings["word_size"])
    runs = [_Run(seed, train, answers, vectors, settings) for seed in range(settings["networks"])]

    stops_early = settings["optimiser"] == "adam" and any(
        task.validation.has_both_classes for task in tasks
    )
    best, best_quality, best_epoch = [run.average for run in runs], -1.0, settings["epochs"]
    for epoch in range(1, settings["epochs"] + 1):
        side_by_side(_Run.one_epoch, runs)
        tasks[0].advance(epoch / settings["epochs"])
        if stops_early:
            scores = np.sum([read_corpus(run.average, validation).log_odds for run in runs], axis=0)
            quality = _quality(held_texts, held_answers, scores)
            if quality > best_quality:
                best, best_quality, best_epoch = [deepcopy(r.average) for r in runs], quality, epoch
            # One worse epoch means more when it is a long one.
            elif epoch - best_epoch >= (PATIENCE if runs[0].epoch_steps < 300 else 1):
                break
    return Committee(vocabulary, settings["stemming"], best), best_epoch


class _Run:
    """One network in training, with random streams of its own, since others run beside it."""

    def __init__(
        self, seed: int, corpus: Corpus, answers: Floats, vectors: Floats, settings: Settings
    ) -> None:
        self._corpus, self._settings = corpus, settings
        self._is_known = as_tensor((~np.isnan(answers)).astype(np.float32))
        self._answers = as_tensor(np.nan_to_num(answers).astype(np.float32))
        self._random = np.random.default_rng(seed)
        self._noise = torch.Generator().manual_seed(seed)
        with seeded(seed), torch.no_grad():
            self._network = Network(len(vectors) - 1, answers.shape[1], settings).to(device())
            self._network.words.weight.copy_(as_tensor(vectors))
            self._network.bias.copy_(torch.logit(as_tensor(np.nanmean(answers, axis=0)), 1e-4))

        rate, parameters = settings["learning_rate"], self._network.parameters()
        self._is_adam = settings["optimiser"] == "adam"
        self._optimiser = (
            torch.optim.AdamW(parameters, rate, weight_decay=0.05, fused=True)
            if self._is_adam
            else torch.optim.SGD(parameters, rate)
        )
        # Under Adam, a running average of the weights scores better than the last of them.
        self.average = deepcopy(self._network) if self._is_adam else self._network
        self._size = min(settings["batch_size"], max(len(answers) // MIN_STEPS, 8))
        self.epoch_steps = -(-len(answers) // self._size)
        self._epoch = self._steps = 0

    def one_epoch(self) -> None:
        if not self._is_adam:
            rate = self._settings["learning_rate"] / (1 + 0.05 * self._epoch)
            self._optimiser.param_groups[0]["lr"] = rate
        for rows in self._corpus.shuffled(self._size, self._random):
            stop_if_interrupted()
            self._step(rows)
        self._epoch += 1

    def _step(self, rows: Integers) -> None:
        network, corpus = self._network, self._corpus
        batch = corpus.batch(rows, self._settings["max_words"])
        # Hiding known words teaches the characters to stand in for them, as for a misspelling.
        word_ids = corpus.word_ids[batch.words] * (
            self._random.random(len(batch.words)) > WORD_DROPOUT
        )
        with autocast():
            vectors = network.embed(as_tensor(word_ids), as_tensor(corpus.spellings[batch.words]))
            log_odds = network.read(vectors, batch, self._noise)[1].sum(dim=0) + network.bias
        loss = functional.binary_cross_entropy_with_logits(
            log_odds, self._answers[rows], self._is_known[rows]
        )
        self._optimiser.zero_grad()
        (loss * log_odds.shape[1]).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(
            network.parameters(), 1 if self._is_adam else 5, foreach=True
        )
        self._optimiser.step()
        self._steps += 1
        if self._is_adam:
            share = max(2 / self.epoch_steps, 1 / self._steps)
            with torch.no_grad():
                for mean, value in zip(
                    self.average.parameters(), network.parameters(), strict=True
                ):
                    mean.lerp_(value, min(share, 1))


def _join(labels: Sequence[Examples], limit: int) -> tuple[Texts, Floats]:
    """The distinct texts of several labels, and (text, label) answers: NaN where unknown."""
    keys = np.unique(np.concatenate([examples.keys for examples in labels]))
    if len(keys) > limit:
        keys = np.unique(np.concatenate([e.sample(limit // len(labels)).keys for e in labels]))
    answers = np.full((len(keys), len(labels)), np.nan)
    tokens = np.empty(len(keys), object)
    for column, examples in enumerate(labels):
        own = np.flatnonzero(np.isin(examples.keys, keys))
        rows = np.searchsorted(keys, examples.keys[own])
        is_new = np.isnan(answers[rows]).all(axis=1)
        tokens[rows[is_new]] = examples.texts.take(own[is_new]).to_tokens().to_pylist()
        # Copies of one text may disagree.
        positives, copies = (np.bincount(rows, w, len(keys)) for w in (examples.answers[own], None))
        answers[rows, column] = positives[rows] / copies[rows]
    return Texts.from_tokens(pa.array(tokens, pa.large_string())), answers


def _quality(texts: Texts, answers: Floats, scores: Floats) -> float:
    """Average precision, summed over the labels."""
    total = 0.0
    for own, found in zip(answers.T, scores.T, strict=True):
        known = np.flatnonzero(~np.isnan(own))
        total += Examples(texts, own[known] >= 0.5, known).average_precision(found[known])
    return total
