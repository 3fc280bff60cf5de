"""Texts as the padded tensors that the network reads."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from torch import Tensor

from ..arrays import Integers
from ..spelling import respell
from ..texts import Texts, places_in
from ..torch_tools import device

CHARACTER_BUCKETS = 512
WORD_CHARACTERS = 14
BATCH_TOKENS = 8000


@dataclass(frozen=True)
class Batch:
    """Tensors of (token, text). Padding follows a text, so that neither LSTM reads it first."""

    rows: Integers
    # Where each token stands in its Texts, and which of `words` it is.
    places: Integers
    words: Integers
    tokens: Tensor
    # The order that reverses each text and leaves its padding behind it.
    mirror: Tensor
    is_word: Tensor

    @property
    def width(self) -> int:
        return len(self.rows)


class Corpus:
    def __init__(self, texts: Texts, vocabulary: pa.Array, stemming: bool) -> None:
        self.texts = texts
        self.lengths = np.diff(texts.offsets)
        words = Texts(texts.words, np.arange(len(texts.words)), np.array([0, len(texts.words)]))
        words = respell(words.stemmed if stemming else words, tuple(vocabulary.to_pylist()))
        # 0 is any unknown word. The last row stands in for padding, even where there is no word.
        self.word_ids = np.append(places_in(words.words, vocabulary)[words.word_ids] + 1, 0)
        self.spellings = _spell(
            [*pc.utf8_slice_codeunits(texts.words, 0, WORD_CHARACTERS).to_pylist(), ""]
        )
        self._tokens = np.append(texts.word_ids, len(texts.words))
        self._is_word = np.append(texts.is_word, False)

    def batch(self, rows: Integers, max_words: int | None = None) -> Batch:
        """A text over `max_words` keeps its head and its tail."""
        whole = self.lengths[rows]
        lengths = np.minimum(whole, max_words) if max_words else whole
        # Few distinct shapes let the LSTM reuse its compiled kernels.
        steps = np.arange(-(-max(lengths.max(), 1) // 4) * 4)[:, None]
        inside = steps < lengths
        skipped = np.where(steps >= lengths // 2, whole - lengths, 0)
        places = np.where(inside, self.texts.offsets[rows] + steps + skipped, -1)
        words, tokens = np.unique(self._tokens[places], return_inverse=True)
        mirror = np.where(inside, lengths - 1 - steps, steps)
        tensors = (tokens.reshape(places.shape), mirror, self._is_word[places])
        return Batch(rows, places, words, *map(as_tensor, tensors))

    def in_order_of_length(self) -> Iterator[Integers]:
        order = np.argsort(-self.lengths, kind="stable")
        start = 0
        while start < len(order):
            size = max(BATCH_TOKENS // max(self.lengths[order[start]], 8), 1)
            yield order[start : start + size]
            start += size

    def shuffled(self, size: int, random: np.random.Generator) -> list[Integers]:
        """Batches of texts of about one length, so that little is padding."""
        order = np.argsort(
            self.lengths * random.uniform(0.9, 1.1, len(self.lengths)), kind="stable"
        )
        batches = [order[start : start + size] for start in range(0, len(order), size)]
        return [batches[place] for place in random.permutation(len(batches))]


def as_tensor(values: np.ndarray) -> Tensor:
    return torch.from_numpy(values).to(device())


def _spell(words: list[str]) -> Integers:
    """Code points in buckets, so that no alphabet is stored. Every word is padded alike."""
    marked = np.array([f"<{word}>" for word in words], f"U{WORD_CHARACTERS + 2}")
    points = marked.view(np.uint32).reshape(len(words), -1).astype(np.int64)
    return np.where(points < 128, points, 128 + points % (CHARACTER_BUCKETS - 128))
