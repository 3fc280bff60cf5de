"""Random hospitals that crowd onto the edges of the cohort's rules."""

from datetime import datetime, timedelta
from random import Random

import pandas as pd

START = datetime(2024, 12, 20)
AS_OF = "2025-01-20 00:00"
TEXTS = ["Slept well."] * 20 + ["Sitter at bedside.", "On 1:1 watch.", "A babysitter, room 11:15."]
NOTE_TYPES = ["Nursing Note", "nursing note", "Progress Note", "H&P", None]


def random_hospital(seed, n_wards=30):
    """Many small cases in one build: each ward has sexes of its own, so no match crosses wards."""
    rng = Random(seed)
    rows = {"encounters": [], "diagnoses": [], "events": [], "notes": []}
    for ward in range(n_wards):
        n_stays = rng.choice([2, 5, 20, 60, 150])
        # Some wards share few codes, so ties abound; others have more codes than the masks hold.
        n_codes, event_share = rng.choice([3, 12, 80]), rng.choice([0.1, 0.3, 0.5])
        age_spread = rng.choice([1, 7])
        for number in range(n_stays):
            person = number if rng.random() < 0.8 else rng.randrange(n_stays)
            stay = _stay(f"{ward}-{number}", f"p{ward}-{person}", ward, age_spread, rng)
            rows["encounters"].append(stay)
            rows["diagnoses"] += _diagnoses(stay, ward, n_codes, rng)
            rows["notes"] += _notes(stay, rng)
            if rng.random() < event_share:
                rows["events"] += _events(stay, rng)
    rows["events"] += [
        {"event_id": "lost", "encounter_id": "nowhere", "occurred_at": START},
        {"event_id": "undated", "encounter_id": "0-0", "occurred_at": None},
    ]
    return {name: pd.DataFrame(table) for name, table in rows.items()}


def shuffled(inputs):
    return {name: table.sample(frac=1, random_state=1) for name, table in inputs.items()}


def _moment(start, rng, first=0, last=9):
    """Half-days, so that times coincide, and sometimes a second to either side."""
    return start + timedelta(hours=12 * rng.randint(first, last), seconds=rng.choice([-1, 0, 0, 1]))


def _stay(encounter_id, person_id, ward, age_spread, rng):
    admitted_at = START + timedelta(days=rng.randrange(30))
    birthday = admitted_at + timedelta(days=rng.choice([-1, 0, 1]))
    return {
        "encounter_id": encounter_id,
        "person_id": person_id,
        "sex": rng.choice("FffM") + str(ward),
        "birth_date": birthday.replace(year=birthday.year - 50 - rng.randint(0, age_spread)),
        "admitted_at": admitted_at,
        "discharged_at": _moment(admitted_at, rng, 3, 14) if rng.random() < 0.9 else None,
    }


def _diagnoses(stay, ward, n_codes, rng):
    for _ in range(rng.randint(0, 12)):
        number = int(n_codes * rng.random() ** 2)
        yield {
            "encounter_id": stay["encounter_id"],
            "code": rng.choice([f"R{ward:02}.{number}", f"r{ward:02}{number}"]),
            "code_system": rng.choice(["ICD-10", "icd10", "icd10", "icd-9", None]),
            "recorded_at": _moment(stay["admitted_at"], rng, -1) if rng.random() < 0.4 else None,
        }


def _notes(stay, rng):
    for number in range(rng.randint(0, 7)):
        note_id = f"{stay['encounter_id']}/{number}"
        yield {
            "note_id": note_id,
            "text": f"{rng.choice(TEXTS)} Entry {note_id}",
            "written_at": _moment(stay["admitted_at"], rng, last=9 if number else 1),
            "note_type": rng.choice(NOTE_TYPES) if number else "H&P",
            "encounter_id": stay["encounter_id"] if rng.random() < 0.9 else None,
            "person_id": stay["person_id"],
        }


def _events(stay, rng):
    occurred_at = _moment(stay["admitted_at"], rng)
    for number in range(rng.choice([1, 1, 1, 3])):
        event_id = f"e{stay['encounter_id']}/{number}"
        yield {
            "event_id": event_id,
            "encounter_id": stay["encounter_id"],
            "occurred_at": occurred_at,
        }
        occurred_at += timedelta(minutes=rng.choice([0, 120, 121, 1440]))
