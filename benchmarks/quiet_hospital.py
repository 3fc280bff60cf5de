"""A hospital whose notes say nothing about who will be violent, but much about the stay's course.

Events strike at random. Stays are skewed, wording follows the day of the stay, some patients
have a sitter, and notes after an event describe it: all that a careless cohort lets a model learn.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from random import Random

import pandas as pd

from demo.hospital.templates import fill
from demo.hospital.wards import phrases

START = datetime(2024, 1, 1)
AS_OF = datetime(2025, 1, 1)
HOURS_BETWEEN_EVENTS = 500
RISK_FACTORS = tuple(line for lines in phrases.RISK_FACTORS.values() for line in lines)

Row = dict[str, object]


def make_quiet_hospital(n_stays: int) -> dict[str, pd.DataFrame]:
    rng = Random(0)
    rows: dict[str, list[Row]] = {"encounters": [], "diagnoses": [], "events": [], "notes": []}
    for number in range(n_stays):
        key: Row = {"encounter_id": f"s{number}"}
        admitted_at = START + timedelta(minutes=rng.randrange(366 * 24 * 60))
        ends_at = min(admitted_at + timedelta(days=rng.lognormvariate(1.2, 0.7)), AS_OF)
        event_at = admitted_at + timedelta(hours=rng.expovariate(1 / HOURS_BETWEEN_EVENTS))
        stay: Row = {
            "person_id": f"p{number}",
            "sex": rng.choice("FM"),
            "birth_date": START - timedelta(days=rng.randint(18 * 365, 90 * 365)),
            "admitted_at": admitted_at,
            "discharged_at": ends_at if ends_at < AS_OF else None,
            "language": rng.choice(["English", "Spanish"]),
        }
        rows["encounters"].append(key | stay)
        rows["diagnoses"] += [{**key, "code": f"F{rng.randrange(60):02}"} for _ in range(3)]
        if event_at < ends_at:
            rows["events"].append(key | {"event_id": f"e{number}", "occurred_at": event_at})
        # Half is held out, so that an AUROC is known closely.
        split = rng.choices(["train", "validation", "test"], [4, 1, 5])[0]
        for place, note in enumerate(_notes(admitted_at, ends_at, event_at, rng)):
            rows["notes"].append(key | note | {"note_id": f"n{number}-{place}", "split": split})
    return {name: pd.DataFrame(table) for name, table in rows.items()}


def _notes(
    admitted_at: datetime, ends_at: datetime, event_at: datetime, rng: Random
) -> Iterator[Row]:
    has_sitter = rng.random() < 0.15
    note_type, written_at = "H&P", admitted_at + timedelta(hours=rng.uniform(1, 6))
    while written_at < ends_at:
        parts: list[Sequence[str]]
        parts = [phrases.HISTORY, phrases.PLAN] if note_type == "H&P" else [phrases.ROUTINE]
        parts += [RISK_FACTORS] * (rng.random() < 0.2)
        parts += [phrases.MONITORING] * (has_sitter and rng.random() < 0.5)
        parts += [phrases.AFTERMATH] * (written_at >= event_at)
        sentences = fill([rng.choice(part) for part in parts], {}, rng)
        sentences.append(f"Hospital day {(written_at - admitted_at).days + 1}.")
        yield {
            "text": " ".join(sentences).replace("<", "").replace(">", ""),
            "written_at": written_at,
            "note_type": note_type,
            "author_id": f"a{rng.randrange(20)}",
        }
        note_type = rng.choices(["Nursing Note", "Progress Note"], [3, 1])[0]
        written_at += timedelta(hours=rng.uniform(8, 20))
