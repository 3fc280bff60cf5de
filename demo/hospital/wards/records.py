"""The coded side of the stays: diagnoses, medications, security events and a rival's guesses."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from ..streams import stream
from .stays import AS_OF, Stay, hours

MEDICAL_CODES = {
    "I10": 0.4,
    "E11.9": 0.25,
    "E78.5": 0.25,
    "N17.9": 0.2,
    "J18.9": 0.15,
    "I50.9": 0.15,
    "J44.1": 0.1,
    "A41.9": 0.1,
    "R41.82": 0.1,
    "L03.90": 0.05,
    "K85.90": 0.05,
    "R06.2": 0.05,
}
# Each is twice as common in patients at risk.
PSYCHIATRIC_CODES = {"F32.9": 0.1, "F41.9": 0.1, "F10.239": 0.06, "F20.9": 0.03}


@dataclass(frozen=True)
class Diagnosis:
    encounter_id: str
    code: str
    recorded_at: datetime | None
    code_system: str = "icd-10"


@dataclass(frozen=True)
class Medication:
    encounter_id: str
    drug_class: str
    given_at: datetime


@dataclass(frozen=True)
class Event:
    event_id: str
    encounter_id: str
    occurred_at: datetime
    source: str


@dataclass(frozen=True)
class OutsideScore:
    document_id: str
    score: int
    document_type: str = "window"
    label: str = "violence"
    method: str = "simulated_clinician"


def diagnose(stays: Sequence[Stay]) -> list[Diagnosis]:
    rng = stream("diagnoses")
    diagnoses = []
    for stay in stays:
        if stay.encounter_type == "emergency":
            code = rng.choice([*PSYCHIATRIC_CODES, "R06.2", "L03.90"])
            diagnoses.append(Diagnosis(stay.encounter_id, code, None))
            continue
        factor = 2 if stay.is_at_risk else 1
        shares = MEDICAL_CODES | {code: factor * share for code, share in PSYCHIATRIC_CODES.items()}
        for code, share in shares.items():
            recorded_at = stay.admitted_at + hours(0, 36 if rng.random() < 0.25 else 0, rng)
            if rng.random() < share and recorded_at < (stay.discharged_at or AS_OF):
                diagnoses.append(Diagnosis(stay.encounter_id, code, recorded_at))
    return diagnoses


def give_medications(stays: Sequence[Stay]) -> list[Medication]:
    rng = stream("medications")
    given = [
        Medication(stay.encounter_id, drug_class, stay.admitted_at + hours(2, 18, rng))
        for stay in stays
        if stay.encounter_type == "inpatient"
        for drug_class, share in (
            ("antibiotic", 0.3),
            ("antidepressant", 0.12 + stay.is_at_risk / 8),
        )
        if rng.random() < share
    ]
    return [medication for medication in given if medication.given_at < AS_OF]


def report_events(stays: Sequence[Stay]) -> list[Event]:
    """Security and staff each keep a log, and a third of the incidents stand in both."""
    rng = stream("events")
    events: list[Event] = []
    for stay in stays:
        if occurred_at := stay.incident_at:
            for source in rng.sample(["security_call", "staff_report"], rng.choice([1, 1, 2])):
                events.append(
                    Event(f"V{len(events) + 1:03}", stay.encounter_id, occurred_at, source)
                )
                occurred_at += hours(0.1, 1, rng)
    return events


def guess_outcomes(stays: Sequence[Stay], events: Sequence[Event]) -> list[OutsideScore]:
    """Yes or no for each window that the cohort may hold, from a reader who misses many."""
    rng = stream("outside_scores")
    first_events = {event.encounter_id: event.event_id for event in reversed(events)}
    return [
        OutsideScore(
            f"case:{first_events[stay.encounter_id]}"
            if stay.incident_at
            else f"control:{stay.encounter_id}",
            int(rng.random() < (0.5 if stay.is_at_risk else 0.15)),
        )
        for stay in stays
        if stay.encounter_type == "inpatient" and not stay.is_monitored
    ]
