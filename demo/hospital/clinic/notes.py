"""A year of progress notes by the clinic's twelve authors."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from ..streams import stream
from ..templates import fill
from . import planted
from .phrases import HABITS, HEMATOLOGY, ONCOLOGY, SLOTS

YEAR_START = datetime(2025, 1, 1)
YEAR_END = datetime(2026, 1, 1)
PATIENTS_AN_AUTHOR = 70


@dataclass(frozen=True)
class Note:
    note_id: str
    text: str
    written_at: datetime
    author_id: str
    person_id: str
    note_type: str = "Progress Note"
    encounter_id: str | None = None


def make_notes() -> list[Note]:
    rng = stream("clinic_notes")
    visits = sorted(
        (_moment(start, end, rng), author)
        for author in range(len(HABITS))
        for start, end in ((YEAR_START, planted.CHANGE_DATE), (planted.CHANGE_DATE, YEAR_END))
        for _ in range(rng.randint(105, 125))
    )
    return [
        Note(
            note_id=f"CN{number:04}",
            text=_text(author, moment, rng),
            written_at=moment,
            author_id=_author_id(author),
            person_id=f"C{author * PATIENTS_AN_AUTHOR + rng.randrange(PATIENTS_AN_AUTHOR):03}",
        )
        for number, (moment, author) in enumerate(visits, start=1)
    ]


def _author_id(author: int) -> str:
    return f"CL{author + 1:02}"


def _moment(start: datetime, end: datetime, rng: Random) -> datetime:
    day = start + timedelta(days=rng.randrange((end - start).days))
    return day + timedelta(minutes=rng.randrange(8 * 60, 18 * 60))


def _text(author: int, moment: datetime, rng: Random) -> str:
    service = HEMATOLOGY if author % 2 else ONCOLOGY
    sentences = fill([rng.choice(part) for part in service], SLOTS, rng)
    months_since = max(moment.month - planted.CHANGE_DATE.month + 1, 0)

    share = planted.NEW_PHRASE_SHARE_AFTER if months_since else planted.NEW_PHRASE_SHARE_BEFORE
    if rng.random() < share:
        sentences.insert(rng.randint(1, 3), f"{planted.NEW_PHRASE} {rng.randrange(10)}.")
    if rng.random() < 0.4:
        sentences.append(HABITS[author])
    late_share = planted.LATE_SHARE * planted.LATE_FADE**months_since
    if _author_id(author) in planted.LATE_SIGNERS and rng.random() < late_share:
        sentences.append(f"Addendum {rng.randrange(7, 22):02}{rng.randrange(60):02}:")
        sentences.append(planted.ATTESTATION)
    return " ".join(sentences)
