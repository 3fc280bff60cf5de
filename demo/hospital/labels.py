"""The labels table: the truth as a busy, fallible review process would record it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from .reports import Report
from .streams import stream

BACKLOG_START = datetime(2025, 7, 1)
LABELLED_CHANCE = 0.88
LABELLED_CHANCE_IN_BACKLOG = 0.15
PARTLY_LABELLED_CHANCE = 0.04

MISS_CHANCE = 0.05
# Lower for rare labels, whose few positives an even rate would swamp.
FALSE_ALARM_CHANCES = {
    "error": 0.05,
    "allergic_reaction": 0.004,
    "communication": 0.012,
    "technology": 0.006,
}
LABELS = tuple(FALSE_ALARM_CHANCES)


@dataclass(frozen=True)
class ReportLabel:
    report_id: str
    label: str
    is_positive: bool


def label_reports(reports: Iterable[Report]) -> list[ReportLabel]:
    rng = stream("report_labels")
    return [
        ReportLabel(report.report_id, label, _noisy_answer(report, label, rng))
        for report in reports
        for label in _labels_answered(report, rng)
    ]


def _labels_answered(report: Report, rng: Random) -> list[str]:
    in_backlog = report.reported_at >= BACKLOG_START
    if rng.random() >= (LABELLED_CHANCE_IN_BACKLOG if in_backlog else LABELLED_CHANCE):
        return []
    if rng.random() < PARTLY_LABELLED_CHANCE:
        return rng.sample(LABELS, rng.randrange(1, len(LABELS)))
    return list(LABELS)


def _noisy_answer(report: Report, label: str, rng: Random) -> bool:
    if label in report.true_labels:
        return rng.random() >= MISS_CHANCE
    return rng.random() < FALSE_ALARM_CHANCES[label]
