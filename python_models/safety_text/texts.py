"""Tokenised documents as arrays of word ids. Strings are handled once for each distinct word."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import Stemmer
from numpy.typing import NDArray

from .arrays import Booleans, Integers

SENTENCE_END = "."
BATCH_BYTES = 10_000_000

T = TypeVar("T")
Values: TypeAlias = NDArray[Any]


@dataclass(frozen=True)
class Occurrences:
    """Each place where a term is written: its first token, and its index in `terms`."""

    terms: pa.Array
    starts: Integers
    term_ids: Integers


@dataclass(frozen=True)
class Origin:
    """The rows that some texts were taken from, the offsets of all, and what is known of all."""

    rows: Integers
    offsets: Integers
    known: dict[Hashable, tuple[Booleans, Values]]


@dataclass(frozen=True)
class Texts:
    """Document `i` is `words[word_ids[offsets[i]:offsets[i + 1]]]`, sentence ends included."""

    words: pa.Array
    word_ids: Integers
    offsets: Integers
    # Other columns of the documents, for the methods that read more than tokens.
    columns: pa.Table | None = field(default=None, repr=False)
    origin: Origin | None = field(default=None, repr=False)
    _cache: dict[Hashable, Any] = field(default_factory=dict, repr=False, init=False)

    @classmethod
    def from_tokens(cls, tokens: pa.Array | pa.ChunkedArray) -> "Texts":
        """Read the `tokens` column that SQL writes."""
        tokens = pa.chunked_array(tokens if isinstance(tokens, pa.ChunkedArray) else [tokens])
        tokens = tokens.cast(pa.large_string()).combine_chunks()
        lists = pc.split_pattern(pc.if_else(pc.equal(tokens, ""), None, tokens), " ")
        words, word_ids = _encode(lists.flatten())
        return cls(words, word_ids, lists.offsets.to_numpy().astype(np.int64))

    def with_columns(self, columns: pa.Table) -> "Texts":
        return replace(self, columns=columns if columns.num_columns else None)

    def column(self, name: str) -> pa.Array:
        assert self.columns is not None
        return self.columns[name].combine_chunks()

    def to_tokens(self) -> pa.Array:
        lists = pa.LargeListArray.from_arrays(self.offsets, self.words.take(self.word_ids))
        return pc.binary_join(lists, pa.scalar(" ", pa.large_string()))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def rows(self) -> Integers:
        """The document of each token."""
        return np.repeat(np.arange(len(self)), np.diff(self.offsets))

    @cached_property
    def is_word(self) -> Booleans:
        """False for the tokens that end sentences."""
        is_word: Booleans = self.word_ids != pc.index(self.words, SENTENCE_END).as_py()
        return is_word

    @cached_property
    def stemmed(self) -> "Texts":
        stems = Stemmer.Stemmer("english", 0).stemWords(self.words.to_pylist())
        return self.with_words(pa.array(stems, pa.large_string()))

    def with_words(self, replacements: pa.Array) -> "Texts":
        """The same documents, with each of `words` replaced."""
        words, new_ids = _encode(replacements)
        return Texts(words, new_ids[self.word_ids], self.offsets)

    def take(self, rows: Integers) -> "Texts":
        """Models mostly ask for the same rows in turn, and then get the same cached features."""
        return self.recall("taken", rows.tobytes(), lambda: self._take(rows), keep=2)

    def _take(self, rows: Integers) -> "Texts":
        offsets, places = _places_of(rows, self.offsets)
        columns = None if self.columns is None else self.columns.take(rows)
        origin = Origin(rows, self.offsets, self.remember("by_token", dict))
        return Texts(self.words, self.word_ids[places], offsets, columns, origin)

    def keep(self, kept: Booleans) -> "Texts":
        """The same documents with only these tokens."""
        before = np.concatenate([[0], np.cumsum(kept)])
        return Texts(self.words, self.word_ids[kept], before[self.offsets])

    @cached_property
    def sentences(self) -> Integers:
        """The sentence of each token, numbered through all documents. An end joins the next."""
        starts = np.append(~self.is_word, False)
        starts[self.offsets] = True
        return np.cumsum(starts[:-1]) - 1

    def ngrams(self, n_words: int) -> Occurrences:
        """The n-grams of exactly this length. None crosses the end of a sentence."""
        if n_words == 1:
            starts = np.flatnonzero(self.is_word)
            return Occurrences(self.words, starts, self.word_ids[starts])
        return self.remember(("ngrams", n_words), lambda: self._extend(n_words - 1))

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Share work between the models that read these texts."""
        if key not in self._cache:
            self._cache[key] = compute()
        return cast(T, self._cache[key])

    def recall(self, kind: str, key: Hashable, compute: Callable[[], T], keep: int) -> T:
        """Remember only the latest few of a kind, so that memory does not grow with the labels."""
        recent: dict[Hashable, T] = self.remember(kind, dict)
        recent[key] = recent.pop(key) if key in recent else compute()
        if len(recent) > keep:
            del recent[next(iter(recent))]
        return recent[key]

    def by_token(self, key: Hashable, compute: Callable[["Texts"], Values], *part: int) -> Values:
        """A `part` of values for each token that depend on its document alone. Labels take
        overlapping rows of one batch, and each document is worked out once for all of them."""
        origin = self.origin or Origin(np.arange(len(self)), self.offsets, {})
        places = _places_of(origin.rows, origin.offsets)[1]
        is_known, values = origin.known.get(key) or (np.zeros(origin.offsets[-1], bool), None)
        is_new = ~is_known[places]
        if values is None or is_new.any():
            found = compute(self._take(np.unique(self.rows[is_new])))
            if values is None:
                values = np.zeros((len(is_known), *found.shape[1:]), found.dtype)
                origin.known[key] = is_known, values
            values[places[is_new]], is_known[places] = found, True
        taken: Values = values[places, *part]
        return taken

    def _extend(self, n_words: int) -> Occurrences:
        shorter = self.ngrams(n_words)
        prefixes, starts, prefix_ids = shorter.terms, shorter.starts, shorter.term_ids
        continues = np.append(self.is_word, False)
        continues[self.offsets] = False
        fits = continues[starts + n_words]
        starts = starts[fits]
        pairs, term_ids = _encode(
            pa.array(prefix_ids[fits] * len(self.words) + self.word_ids[starts + n_words])
        )
        prefix, last = np.divmod(pairs.to_numpy(), max(len(self.words), 1))
        space = pa.scalar(" ", pa.large_string())
        terms = pc.binary_join_element_wise(prefixes.take(prefix), self.words.take(last), space)
        return Occurrences(terms, starts, term_ids)


def _places_of(rows: Integers, offsets: Integers) -> tuple[Integers, Integers]:
    """The offsets of some rows on their own, and where their tokens stand among all."""
    lengths = np.diff(offsets)[rows]
    own = np.concatenate([[0], np.cumsum(lengths)])
    return own, np.repeat(offsets[rows] - own[:-1], lengths) + np.arange(own[-1])


def places_in(values: pa.Array, known: pa.Array) -> Integers:
    """The index of each value among the known ones, or -1."""
    places: Integers = pc.index_in(values, known).fill_null(-1).to_numpy().astype(np.int64)
    return places


def _encode(values: pa.Array) -> tuple[pa.Array, Integers]:
    encoded = values.dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy().astype(np.int64)


def small_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """Cut batches by the length of their `tokens`, so that long documents need no more memory."""
    for batch in batches:
        sizes = pc.binary_length(batch["tokens"]).to_numpy().astype(np.int64)
        starts = np.unique((np.cumsum(sizes) - sizes) // BATCH_BYTES, return_index=True)[1]
        for start, end in pairwise([*starts, len(batch)]):
            yield batch.slice(start, end - start)
