"""Who was in hospital and when, with what is planted in each stay."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from ..streams import stream, weighted_choice

FIRST_ADMISSION = datetime(2025, 1, 1)
# The demo's value of the as_of setting.
AS_OF = datetime(2025, 12, 31, 7)

N_INCIDENTS = 170
N_FORESEEN = 14
N_QUIET = 290
N_CURRENT = 30
N_CURRENT_AT_RISK = 6
N_CURRENT_MONITORED = 2

WARDS = {"3 East": 4, "4 West": 4, "5 North": 3, "Elderly Care": 2, "Oncology": 1, "ICU": 1}


@dataclass(frozen=True)
class Stay:
    encounter_id: str
    person_id: str
    sex: str
    birth_date: date
    admitted_at: datetime
    discharged_at: datetime | None
    encounter_type: str
    unit: str
    # The planted signal: such a patient's notes hold more risk factors.
    is_at_risk: bool = False
    is_monitored: bool = False
    incident_at: datetime | None = None


def make_stays() -> list[Stay]:
    rng = stream("stays")
    stays = [_with_incident(_past_stay(rng), n < N_FORESEEN, rng) for n in range(N_INCIDENTS)]
    stays += [
        replace(_past_stay(rng), is_at_risk=rng.random() < 0.08, is_monitored=rng.random() < 0.04)
        for _ in range(N_QUIET)
    ]
    stays += [_current_stay(n, rng) for n in range(N_CURRENT)]

    # Ids are dealt at random, so that they say nothing about the outcome.
    rng.shuffle(stays)
    stays = [replace(stay, person_id=f"W{n:03}") for n, stay in enumerate(stays, 1)]
    stays += [
        _emergency_visit(stay, rng)
        for stay in stays
        for _ in range(2)
        if rng.random() < (0.2 if stay.is_at_risk else 0.05)
    ]
    stays.sort(key=lambda stay: stay.admitted_at)
    return [replace(stay, encounter_id=f"S{n:03}") for n, stay in enumerate(stays, 1)]


def hours(low: float, high: float, rng: Random) -> timedelta:
    """A random span, in whole minutes."""
    return timedelta(minutes=round(60 * rng.uniform(low, high)))


def _past_stay(rng: Random) -> Stay:
    admitted_at = FIRST_ADMISSION + hours(0, 350 * 24, rng)
    return Stay(
        encounter_id="",
        person_id="",
        sex=weighted_choice({"M": 3, "F": 2}, rng),
        birth_date=admitted_at.date() - timedelta(days=round(365.25 * rng.triangular(20, 90, 58))),
        admitted_at=admitted_at,
        discharged_at=admitted_at + hours(36, 100, rng),
        encounter_type="inpatient",
        unit=weighted_choice(WARDS, rng),
    )


def _with_incident(stay: Stay, is_foreseen: bool, rng: Random) -> Stay:
    incident_at = stay.admitted_at + hours(14, 76, rng)
    return replace(
        stay,
        incident_at=incident_at,
        discharged_at=incident_at + hours(6, 22, rng),
        is_at_risk=rng.random() < 0.9,
        is_monitored=is_foreseen,
    )


def _current_stay(number: int, rng: Random) -> Stay:
    # The last patient has only just arrived, and has no notes yet.
    since = timedelta(minutes=20) if number == N_CURRENT - 1 else hours(24, 90, rng)
    return replace(
        _past_stay(rng),
        admitted_at=AS_OF - since,
        discharged_at=None,
        is_at_risk=number < N_CURRENT_AT_RISK,
        is_monitored=number < N_CURRENT_MONITORED,
    )


def _emergency_visit(stay: Stay, rng: Random) -> Stay:
    arrived_at = stay.admitted_at - hours(10 * 24, 800 * 24, rng)
    return replace(
        stay,
        admitted_at=arrived_at,
        discharged_at=arrived_at + hours(2, 9, rng),
        encounter_type="emergency",
        unit="ED",
        is_monitored=False,
        incident_at=None,
    )
