"""TF-IDF over the runs of characters inside words, which misspellings mostly keep."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from .arrays import Floats, Integers
from .features import smooth_idf, tally, weigh
from .texts import Texts, places_in

LENGTHS = (3, 4, 5)
MAX_WORD_CHARACTERS = 30


@dataclass(frozen=True)
class CharacterTfIdf:
    runs: pa.Array
    idf: Floats

    @classmethod
    def fit(cls, words: pa.Array, texts: Texts) -> "CharacterTfIdf":
        """The runs come from `words`, which clear the privacy floor, so the runs do too."""
        runs = pc.unique(_runs_of(words.cast(pa.large_string()))[1]).sort()
        n_with = np.bincount(cls(runs, np.zeros(0))._count(texts).indices, minlength=len(runs))
        return cls(runs, smooth_idf(n_with, len(texts)))

    @classmethod
    def from_json(cls, stored: bytes) -> "CharacterTfIdf":
        content = json.loads(stored)
        return cls(pa.array(content["runs"], pa.large_string()), np.array(content["idf"]))

    def to_json(self) -> bytes:
        return json.dumps({"runs": self.runs.to_pylist(), "idf": self.idf.tolist()}).encode()

    def transform(self, texts: Texts) -> sparse.csr_matrix:
        """Labels often share the matrix, so do not change it."""
        key = self._identity, self.idf.tobytes()
        return texts.recall("runs", key, lambda: weigh(self._count(texts), self.idf), keep=1)

    def spread(self, texts: Texts, effects: sparse.csr_matrix) -> Floats:
        """Share the effect of each document's runs among the tokens that hold them."""
        shares = effects.multiply(self._count(texts).power(-1)).tocsr()
        held = self._runs_by_word(texts)[texts.word_ids]
        if not held.nnz:
            return np.zeros(len(texts.word_ids))
        rows = np.repeat(texts.rows, np.diff(held.indptr))
        held.data *= np.asarray(shares[rows, held.indices]).ravel()
        return np.asarray(held.sum(axis=1), float).ravel()

    def _count(self, texts: Texts) -> sparse.csr_matrix:
        words = tally(texts.rows, texts.word_ids, (len(texts), len(texts.words)))
        # Sorted, so that a row's sums do not depend on the other words of its batch.
        return (words @ self._runs_by_word(texts)).tocsc().tocsr()

    def _runs_by_word(self, texts: Texts) -> sparse.csr_matrix:
        word_ids, runs = _runs_of(texts.words)
        columns = places_in(runs, self.runs)
        known = columns >= 0
        return tally(word_ids[known], columns[known], (len(texts.words), len(self.runs)))

    @cached_property
    def _identity(self) -> bytes:
        return hashlib.sha256("\n".join(self.runs.to_pylist()).encode()).digest()


def _runs_of(words: pa.Array) -> tuple[Integers, pa.Array]:
    """Each run of each word, with a space for either end of the word."""
    empty, space = (pa.scalar(text, pa.large_string()) for text in ("", " "))
    cut = pc.utf8_slice_codeunits(words, 0, MAX_WORD_CHARACTERS)
    padded = pc.binary_join_element_wise(space, cut, space, empty)
    sizes = pc.utf8_length(padded).to_numpy()
    owners, runs = [], []
    for length in LENGTHS:
        for start in range(MAX_WORD_CHARACTERS + 3 - length):
            owners.append(np.flatnonzero(sizes >= start + length))
            runs.append(pc.utf8_slice_codeunits(padded.take(owners[-1]), start, start + length))
    return np.concatenate(owners), pa.concat_arrays(runs)
