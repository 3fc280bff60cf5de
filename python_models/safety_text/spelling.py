"""Read a word that a model does not know as the one known word that is a slip away from it."""

from collections import defaultdict
from functools import lru_cache

import pyarrow as pa

from .texts import Texts

# Shorter words have too many true neighbours, and no one mistypes a longer one by just a letter.
LETTERS = range(6, 31)


def respell(texts: Texts, vocabulary: tuple[str, ...]) -> Texts:
    def correct() -> Texts:
        known, neighbours = _index(vocabulary)
        words = texts.words.to_pylist()
        for place, word in enumerate(words):
            if word not in known:
                found = {near for key in _keys(word) for near in neighbours.get(key, ())}
                words[place] = found.pop() if len(found) == 1 else word
        return texts.with_words(pa.array(words, pa.large_string()))

    return texts.recall("respelt", vocabulary, correct, keep=3)


@lru_cache(maxsize=8)
def _index(vocabulary: tuple[str, ...]) -> tuple[set[str], dict[str, list[str]]]:
    neighbours = defaultdict(list)
    for word in vocabulary:
        for key in _keys(word):
            neighbours[key].append(word)
    return set(vocabulary), neighbours


def _keys(word: str) -> list[str]:
    """Two words share a key when a letter after the first is changed, added, lost or moved."""
    if not (len(word) in LETTERS and word.isascii() and word.isalpha()):
        return []
    return [word, *(word[:place] + word[place + 1 :] for place in range(1, len(word)))]
