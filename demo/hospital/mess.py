"""Make clean sentences look typed in a hurry and pasted between systems."""

import re
from random import Random

from .planted import NEW_PUMP_MODEL
from .streams import weighted_choice

LONG_WORD = re.compile(r"[A-Za-z]{5,}")
TYPO_CHANCE = 0.02
MISSPELLING_CHANCE = 0.25
MISSPELLINGS = {
    "Benadryl": "Benedryl",
    "anaphylaxis": "anaphalaxis",
    "diphenhydramine": "diphenhydromine",
    "metoprolol": "metropolol",
    "penicillin": "penicillan",
    "received": "recieved",
    "vancomycin": "vancomyacin",
    "vomited": "vomitted",
    "wheezing": "weezing",
}
LAYOUTS = {"prose": 86, "run_on": 6, "bullets": 6, "html": 2}


def roughen(sentences: list[str], rng: Random) -> str:
    mistyped = [LONG_WORD.sub(lambda word: _mistype(word[0], rng), s) for s in sentences]
    text = _lay_out(mistyped, rng)
    if rng.random() < 0.3:
        text = text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    return text


def _mistype(word: str, rng: Random) -> str:
    if word in MISSPELLINGS and rng.random() < MISSPELLING_CHANCE:
        return MISSPELLINGS[word]
    # The pump's name is spared so that a count of it equals the number planted.
    if word == NEW_PUMP_MODEL or rng.random() >= TYPO_CHANCE:
        return word
    at = rng.randrange(1, len(word) - 1)
    first, second = word[at], word[at + 1]
    dropped, doubled, swapped = second, first + first + second, second + first
    return word[:at] + rng.choice((dropped, doubled, swapped)) + word[at + 2 :]


def _lay_out(sentences: list[str], rng: Random) -> str:
    first, *rest = sentences
    match weighted_choice(LAYOUTS, rng):
        case "run_on":
            return ", ".join(sentence.rstrip(".").lower() for sentence in sentences)
        case "bullets":
            bullet = rng.choice("-*•")
            return "\n".join([first, *(f"{bullet} {sentence.rstrip('.')}" for sentence in rest)])
        case "html":
            first, *rest = (
                sentence.replace("&", "&amp;").replace("<", "&lt;") for sentence in sentences
            )
            return f"<p>{first}</p><p>{'&nbsp;'.join(rest)}</p>"
        case _:
            prose = " ".join(sentences)
            return prose.upper() if rng.random() < 0.06 else prose
