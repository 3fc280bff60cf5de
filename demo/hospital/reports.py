"""The reports table: when and where each incident happened, and to whom."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from . import planted
from .mess import roughen
from .narratives import compose
from .scenarios import Scenario, Topic
from .streams import stream, weighted_choice
from .topics import TOPICS
from .topics.medicines import NEW_PUMP
from .units import UNITS, Unit

START = datetime(2023, 1, 1)
END = datetime(2026, 1, 1)
ROUTINE_REPORTS = 3550
PEOPLE = 5000
UNKNOWN_PERSON_CHANCE = 0.15
SEVERITIES = {"no harm": 70, "minor harm": 26, "major harm": 4}

HANDOFF_CHANCE_WITH_ERROR = 0.24
HANDOFF_CHANCE_WITHOUT_ERROR = 0.08
TECHNOLOGY_FACTOR_CHANCE = 0.015


@dataclass(frozen=True)
class Incident:
    reported_at: datetime
    unit: str
    topic: Topic
    scenario: Scenario


@dataclass(frozen=True)
class Report:
    report_id: str
    text: str
    reported_at: datetime
    unit: str
    person_id: str | None
    severity: str
    true_labels: frozenset[str]


def make_reports() -> list[Report]:
    rng = stream("reports")
    incidents = [_routine_incident(rng) for _ in range(ROUTINE_REPORTS)]
    incidents += [_pump_incident(index, rng) for index in range(planted.NEW_PUMP_REPORTS)]
    incidents.sort(key=lambda incident: incident.reported_at)
    return [_report(number, incident, rng) for number, incident in enumerate(incidents, start=1)]


def _routine_incident(rng: Random) -> Incident:
    reported_at = _moment(START, END, rng)
    unit = rng.choices(UNITS, [unit.report_weight for unit in UNITS])[0]
    topic, scenario = _draw_scenario(unit, rng)
    if unit.unit == planted.ERROR_SURGE_UNIT and reported_at >= planted.ERROR_SURGE_START:
        is_error = rng.random() < planted.ERROR_SURGE_SHARE
        while ("error" in scenario.labels) != is_error:
            topic, scenario = _draw_scenario(unit, rng)
    return Incident(reported_at, unit.unit, topic, scenario)


def _pump_incident(index: int, rng: Random) -> Incident:
    # One report to each equal slice of time, so that no month is thin by chance.
    slice_length = (END - planted.NEW_PUMP_START) / planted.NEW_PUMP_REPORTS
    start = planted.NEW_PUMP_START + index * slice_length
    reported_at = _moment(start, start + slice_length, rng)
    return Incident(
        reported_at, rng.choice(planted.NEW_PUMP_UNITS), NEW_PUMP, NEW_PUMP.scenarios[0]
    )


def _moment(start: datetime, end: datetime, rng: Random) -> datetime:
    return (start + timedelta(seconds=rng.random() * (end - start).total_seconds())).replace(
        microsecond=0
    )


def _draw_scenario(unit: Unit, rng: Random) -> tuple[Topic, Scenario]:
    topic = TOPICS[weighted_choice(unit.topic_weights, rng)]
    return topic, weighted_choice({scenario: scenario.weight for scenario in topic.scenarios}, rng)


def _contributing_factors(scenario: Scenario, rng: Random) -> set[str]:
    is_error = "error" in scenario.labels
    chances = {
        "communication": HANDOFF_CHANCE_WITH_ERROR if is_error else HANDOFF_CHANCE_WITHOUT_ERROR,
        "technology": TECHNOLOGY_FACTOR_CHANCE,
    }
    return {label for label, chance in chances.items() if rng.random() < chance}


def _report(number: int, incident: Incident, rng: Random) -> Report:
    labels = frozenset(incident.scenario.labels) | _contributing_factors(incident.scenario, rng)
    severity = weighted_choice(SEVERITIES, rng)
    sentences = compose(incident.topic, incident.scenario, labels, severity, rng)
    is_person_known = rng.random() >= UNKNOWN_PERSON_CHANCE
    return Report(
        report_id=f"SYN-{number:06}",
        text=roughen(sentences, rng),
        reported_at=incident.reported_at,
        unit=incident.unit,
        person_id=f"P{rng.randint(1, PEOPLE):05}" if is_person_known else None,
        severity=severity,
        true_labels=labels,
    )
