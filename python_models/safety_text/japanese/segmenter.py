"""Put spaces between Japanese words, and leave the rest of a text as it is written."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from .dictionaries import Dictionaries

LETTERS = (
    "\u3005-\u3007\u3041-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\u3400-\u9fff"
    "\uf900-\ufaff\U00020000-\U000323af"
)
JAPANESE = re.compile(f"[{LETTERS}]")
# Half-width kana, loose voicing marks, radicals and squared units. Full-width Latin letters stay
# for now, since medical dictionaries are written in them.
VARIANTS = re.compile("[\u2e80-\u33ff\uf900-\ufaff\uff61-\uff9f]+")
# Scientific Japanese ends a sentence with a dot, which a following number must not take as its own.
DOT_AS_STOP = re.compile(f"(?<=[{LETTERS}\uff09\u300d])[.\uff0e]")
# MeCab slows and then fails on a very long line.
PIECES = re.compile("[^。\n]{1,2000}[。\n]*|[。\n]+")
NOUN = "名詞,"


class Word(NamedTuple):
    space_before: str
    text: str
    is_noun: bool


class Segmenter:
    def __init__(self, dictionaries: Dictionaries) -> None:
        self._tagger = dictionaries.open_tagger()
        listed = map(_plain, dictionaries.word_list().decode().split("\n"))
        self._compounds = {word for word in listed if JAPANESE.search(word)}
        self._longest = max(map(len, self._compounds), default=0)

    def segment(self, text: str) -> tuple[str, str]:
        """The spaced text, and its Japanese words that are never nouns in it, joined by spaces."""
        text = VARIANTS.sub(lambda match: normalize("NFKC", match[0]), text.replace("\0", " "))
        parts: list[str] = []
        nouns, others = set[str](), set[str]()
        for piece in PIECES.findall(DOT_AS_STOP.sub("。", text)):
            if not JAPANESE.search(piece):
                parts.append(piece)
                continue
            for word in self._joined(self._words(piece)):
                if JAPANESE.search(word.text):
                    parts.append(f"{word.space_before} {word.text} ")
                    (nouns if word.is_noun else others).add(_plain(word.text))
                else:
                    parts.append(word.space_before + word.text)
            parts.append(piece[len(piece.rstrip()) :])
        return "".join(parts), " ".join(sorted(others - nouns))

    def _words(self, piece: str) -> list[Word]:
        return [
            Word(node.white_space, node.surface, node.feature_raw.startswith(NOUN))
            for node in self._tagger(piece)
        ]

    def _joined(self, words: list[Word]) -> Iterator[Word]:
        """Words that together spell a listed term become that noun, longest first.

        Only MeCab's own words are joined, so a short term never cuts into a longer word.
        """
        start = 0
        while start < len(words):
            word, length, spelt = words[start], 1, ""
            for end in range(start, len(words)):
                spelt += _plain(words[end].text)
                if len(spelt) > self._longest or (end > start and words[end].space_before):
                    break
                if spelt in self._compounds:
                    text = "".join(part.text for part in words[start : end + 1])
                    word, length = Word(word.space_before, text, True), end + 1 - start
            yield word
            start += length


@lru_cache(maxsize=2**16)
def _plain(word: str) -> str:
    return normalize("NFKC", word).lower()
