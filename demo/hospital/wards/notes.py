"""Ward notes, and spans on the risk factors planted in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from ..streams import stream, weighted_choice
from ..templates import fill
from . import phrases
from .stays import AS_OF, Stay, hours

N_DOCTORS = 12
N_NURSES = 48
# The chance of each of a note's two possible risk factors.
RISK_SHARE, QUIET_SHARE = 0.42, 0.07
TWICE_ANNOTATED_SHARE = 0.08

MARKED = re.compile("<(.*)>")


@dataclass(frozen=True)
class Note:
    note_id: str
    text: str
    written_at: datetime
    author_id: str
    note_type: str
    encounter_id: str
    person_id: str


@dataclass(frozen=True)
class Span:
    note_id: str
    start_char: int
    end_char: int
    category: str
    annotator: str = "planted"


def write_notes(stays: Sequence[Stay]) -> tuple[list[Note], list[Span]]:
    rng = stream("ward_notes")
    notes: list[Note] = []
    spans: list[Span] = []
    for stay in stays:
        for number, (note_type, written_at) in enumerate(_schedule(stay, rng)):
            note_id = f"WN{len(notes) + 1:04}"
            text, own = _join(note_id, _sentences(stay, number, note_type, written_at, rng))
            role, n_staff = ("RN", N_NURSES) if note_type == "Nursing Note" else ("MD", N_DOCTORS)
            author_id = f"{role}{rng.randint(1, n_staff):02}"
            notes.append(
                Note(
                    note_id,
                    text,
                    written_at,
                    author_id,
                    note_type,
                    stay.encounter_id,
                    stay.person_id,
                )
            )
            spans += own
            if rng.random() < TWICE_ANNOTATED_SHARE:
                spans += _second_opinion(own, text, rng)
    return notes, spans


def _schedule(stay: Stay, rng: Random) -> Iterator[tuple[str, datetime]]:
    """The same rhythm for every inpatient, so that only the words tell patients apart."""
    if stay.encounter_type != "inpatient":
        return
    note_type, written_at = "H&P", stay.admitted_at + hours(1, 4, rng)
    while written_at < (stay.discharged_at or AS_OF):
        yield note_type, written_at
        note_type = weighted_choice({"Nursing Note": 15, "Progress Note": 1}, rng)
        written_at += hours(8, 14, rng)


def _sentences(
    stay: Stay, number: int, note_type: str, written_at: datetime, rng: Random
) -> list[tuple[str, str]]:
    """Each sentence, with the category of the risk factor that it may mark."""
    if note_type == "H&P":
        plain = [rng.choice(part) for part in (phrases.HISTORY, phrases.EXAMINATION, phrases.PLAN)]
    else:
        plain = rng.sample(phrases.ROUTINE, 3)
    if rng.random() < 0.15:
        plain.append(rng.choice(phrases.REASSURING))
    if stay.is_monitored and (number == 0 or rng.random() < 0.5):
        plain.append(rng.choice(phrases.MONITORING))
    chosen = [(template, "") for template in plain]

    if stay.incident_at and written_at >= stay.incident_at:
        chosen.insert(0, (rng.choice(phrases.AFTERMATH), "aggressive_behavior"))
    for _ in range(2):
        if rng.random() < (RISK_SHARE if stay.is_at_risk else QUIET_SHARE):
            category = weighted_choice(phrases.RISK_WEIGHTS, rng)
            sentence = (rng.choice(phrases.RISK_FACTORS[category]), category)
            chosen.insert(rng.randint(1, len(chosen)), sentence)
    return [(fill([template], {}, rng)[0], category) for template, category in chosen]


def _join(note_id: str, sentences: Sequence[tuple[str, str]]) -> tuple[str, list[Span]]:
    text, spans = "", []
    for sentence, category in sentences:
        if mark := MARKED.search(sentence):
            start = len(text) + mark.start()
            spans.append(Span(note_id, start, start + len(mark[1]), category))
        text += MARKED.sub(r"\1", sentence) + " "
    return text.rstrip(), spans


def _second_opinion(spans: Sequence[Span], text: str, rng: Random) -> Iterator[Span]:
    """A noisy copy, so that the demo has agreement to measure: some spans go, some lose a word."""
    for span in spans:
        luck = rng.random()
        last_space = text.rfind(" ", span.start_char, span.end_char)
        if luck > 0.1:
            end = last_space if luck < 0.3 and last_space > 0 else span.end_char
            yield replace(span, end_char=end, annotator="second")
