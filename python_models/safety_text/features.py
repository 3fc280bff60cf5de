"""TF-IDF over a fixed vocabulary."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from .arrays import Floats, Integers
from .texts import Texts


@dataclass(frozen=True)
class TfIdf:
    """Log term counts times smoothed IDF, each row scaled to unit length."""

    terms: pa.Array
    idf: Floats
    stemming: bool

    @classmethod
    def fit(cls, terms: pa.Table, n_documents: int, stemming: bool) -> "TfIdf":
        """`terms` are rows of term_scores, which already hold the document counts."""
        idf = np.log((1 + n_documents) / (1 + documents_with(terms))) + 1
        return cls(terms["term"].cast(pa.large_string()).combine_chunks(), idf, stemming)

    @classmethod
    def from_json(cls, stored: bytes) -> "TfIdf":
        content = json.loads(stored)
        terms = pa.array(content["terms"], pa.large_string())
        return cls(terms, np.array(content["idf"]), content["stemming"])

    def to_json(self) -> bytes:
        content = {"terms": self.terms.to_pylist(), "idf": self.idf.tolist()}
        return json.dumps(content | {"stemming": self.stemming}).encode()

    def transform(self, texts: Texts) -> sparse.csr_matrix:
        """Labels often share a vocabulary, so the matrix is shared too: do not change it."""
        texts = texts.stemmed if self.stemming else texts
        return texts.remember(self._identity, lambda: self._weigh(self._count(texts)))

    def _count(self, texts: Texts) -> sparse.csr_matrix:
        """How often each document holds each term, with sorted indices, which XGBoost needs."""
        counts = sparse.csr_matrix((len(texts), len(self.terms)), dtype=np.float32)
        for n_words in range(1, self._max_words + 1):
            found = texts.ngrams(n_words)
            columns = pc.index_in(found.terms, self.terms).fill_null(-1).to_numpy()[found.term_ids]
            known = columns >= 0
            ones = np.ones(known.sum(), np.float32)
            counts += sparse.csr_matrix((ones, (found.rows[known], columns[known])), counts.shape)
        counts.sort_indices()
        return counts

    def _weigh(self, matrix: sparse.csr_matrix) -> sparse.csr_matrix:
        matrix.data = (1 + np.log(matrix.data)) * self.idf.astype(np.float32)[matrix.indices]
        return unit_rows(matrix)

    @cached_property
    def _max_words(self) -> int:
        return int(pc.max(pc.count_substring(self.terms, " ")).as_py() or 0) + 1

    @cached_property
    def _identity(self) -> bytes:
        terms = "\n".join(self.terms.to_pylist())
        return hashlib.sha256(terms.encode() + self.idf.tobytes()).digest()


def documents_with(terms: pa.Table) -> Integers:
    counts: Integers = terms["positives_with"].to_numpy() + terms["negatives_with"].to_numpy()
    return counts


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    """Scale each row to unit length, in place."""
    lengths = np.sqrt(matrix.power(2) @ np.ones(matrix.shape[1], matrix.dtype))
    matrix.data /= np.repeat(np.maximum(lengths, 1e-12), np.diff(matrix.indptr))
    return matrix
