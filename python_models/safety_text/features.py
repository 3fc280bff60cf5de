"""TF-IDF over a fixed vocabulary."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from .arrays import Floats, Integers
from .spelling import respell
from .texts import Texts, places_in


@dataclass(frozen=True)
class TfIdf:
    """Log term counts times smoothed IDF, each row scaled to unit length."""

    terms: pa.Array
    idf: Floats
    stemming: bool

    @classmethod
    def fit(cls, terms: pa.Table, n_documents: int, stemming: bool) -> "TfIdf":
        """`terms` are rows of term_scores, which already hold the document counts."""
        return cls.weighted(terms, smooth_idf(documents_with(terms), n_documents), stemming)

    @classmethod
    def weighted(cls, terms: pa.Table, weights: Floats, stemming: bool) -> "TfIdf":
        return cls(terms["term"].cast(pa.large_string()).combine_chunks(), weights, stemming)

    @classmethod
    def from_json(cls, stored: bytes) -> "TfIdf":
        content = json.loads(stored)
        terms = pa.array(content["terms"], pa.large_string())
        return cls(terms, np.array(content["idf"]), content["stemming"])

    def to_json(self) -> bytes:
        content = {"terms": self.terms.to_pylist(), "idf": self.idf.tolist()}
        return json.dumps(content | {"stemming": self.stemming}).encode()

    def transform(self, texts: Texts) -> sparse.csr_matrix:
        return weigh(self._count(self._read(texts)), self.idf)

    def spread(self, texts: Texts, effects: sparse.csr_matrix) -> Floats:
        """Share the effect of each document's terms among the tokens that spell them."""
        texts = self._read(texts)
        shares = effects.multiply(self._count(texts).power(-1)).tocsr()
        weights = np.zeros(len(texts.word_ids))
        for n_words, starts, columns in self._places(texts):
            if len(starts):
                own = np.asarray(shares[texts.rows[starts], columns]).ravel() / n_words
                for step in range(n_words):
                    weights[starts + step] += own
        return weights

    def _read(self, texts: Texts) -> Texts:
        return respell(texts.stemmed if self.stemming else texts, self._words)

    def _places(self, texts: Texts) -> Iterator[tuple[int, Integers, Integers]]:
        for n_words in range(1, self._max_words + 1):
            found = texts.ngrams(n_words)
            columns = places_in(found.terms, self.terms)[found.term_ids]
            yield n_words, found.starts[columns >= 0], columns[columns >= 0]

    def _count(self, texts: Texts) -> sparse.csr_matrix:
        """How often each document holds each term. Models share it, so do not change it."""

        def count() -> sparse.csr_matrix:
            counts = sparse.csr_matrix((len(texts), len(self.terms)), dtype=np.float32)
            for _, starts, columns in self._places(texts):
                counts += tally(texts.rows[starts], columns, counts.shape)
            # XGBoost takes unsorted indices without complaint, and misreads them.
            counts.sort_indices()
            return counts

        return texts.recall("counts", self._identity, count, keep=3)

    @cached_property
    def _words(self) -> tuple[str, ...]:
        return tuple(term for term in self.terms.to_pylist() if " " not in term)

    @cached_property
    def _max_words(self) -> int:
        return int(pc.max(pc.count_substring(self.terms, " ")).as_py() or 0) + 1

    @cached_property
    def _identity(self) -> bytes:
        terms = "\n".join(self.terms.to_pylist())
        return hashlib.sha256(terms.encode()).digest()


def smooth_idf(n_with: Integers, n_documents: int) -> Floats:
    idf: Floats = np.log((1 + n_documents) / (1 + n_with)) + 1
    return idf


def log_count_ratios(terms: pa.Table, prevalence: float, smoothing: float) -> Floats:
    """How unevenly the two classes use each term, in either direction."""
    # Pseudo-counts in proportion to the classes, or every rare term would look positive.
    prior = smoothing / min(prevalence, 1 - prevalence)
    positive = terms["positives_with"].to_numpy() / prevalence + prior
    negative = terms["negatives_with"].to_numpy() / (1 - prevalence) + prior
    ratios: Floats = np.abs(np.log(positive / negative))
    return ratios


def documents_with(terms: pa.Table) -> Integers:
    counts: Integers = terms["positives_with"].to_numpy() + terms["negatives_with"].to_numpy()
    return counts


def commonest(terms: pa.Table, limit: int) -> pa.Table:
    return terms.take(np.sort(np.argsort(-documents_with(terms), kind="stable")[:limit]))


def single_words(terms: pa.Table) -> pa.Table:
    return terms.filter(pc.invert(pc.match_substring(terms["term"], " ")))


def tally(rows: Integers, columns: Integers, shape: tuple[int, int]) -> sparse.csr_matrix:
    return sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape)


def weigh(counts: sparse.csr_matrix, weights: Floats) -> sparse.csr_matrix:
    values = (1 + np.log(counts.data)) * weights.astype(np.float32)[counts.indices]
    return unit_rows(sparse.csr_matrix((values, counts.indices, counts.indptr), counts.shape))


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    """Scale each row to unit length, in place."""
    squares = sparse.csr_matrix((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    lengths = np.sqrt(squares @ np.ones(matrix.shape[1], matrix.dtype))
    matrix.data /= np.repeat(np.maximum(lengths, 1e-12), np.diff(matrix.indptr))
    return matrix
