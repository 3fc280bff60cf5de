"""Numbers and names as a reader expects them."""

import re
from collections.abc import Sequence
from datetime import date

NONE = "\N{EN DASH}"
METHODS = {
    "relative_risk": "Word scores",
    "keywords": "Keyword search",
    "elastic_net": "Elastic net",
    "log_count_ratio": "Log-count ratio",
    "char_ngrams": "Character n-grams",
    "xgboost": "XGBoost",
    "feed_forward": "Feed-forward",
    "attention": "Attention",
    "transformer": "Transformer",
    "structured": "Structured data",
    "ensemble": "Ensemble",
}
# A term that starts or ends with one of these reads as a fragment. The tables keep such terms.
JOINING_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an and are as at be been but by for from had has have in is it its of on or so that
        the their this to was were which with""",
    )
)


def is_fragment(term: str) -> bool:
    words = term.split()
    return not JOINING_WORDS.isdisjoint(words[:1] + words[-1:])


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float | None) -> str:
    if share is None:
        return NONE
    # Rounding must not turn "nearly" into "all" or "none".
    return ">99%" if 0.995 <= share < 1 else "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def day(moment: date | None) -> str:
    return f"{moment.day} {moment:%b %Y}" if moment else NONE


def name(identifier: str) -> str:
    return identifier.replace("_", " ")


def sentence_case(identifier: str) -> str:
    return name(identifier[:1].upper() + identifier[1:])


def method_name(method: str) -> str:
    return METHODS.get(method) or sentence_case(method)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def some(items: Sequence[str], most: int = 5) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if items[most:] else "")
