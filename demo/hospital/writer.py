"""Turn the hospital's tables into CSV seeds."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import clinic, wards
from .labels import label_reports
from .reports import make_reports
from .tables import Tables
from .units import UNITS


def write_seeds(directory: Path) -> list[Path]:
    reports = make_reports()
    tables: Tables = {
        "reports": (reports, ("report_id", "text", "reported_at", "unit", "person_id", "severity")),
        "report_labels": (label_reports(reports), ("report_id", "label", "is_positive")),
        "units": (UNITS, ("unit", "staff_count", "peer_group")),
        **clinic.tables(),
        **wards.tables(),
    }
    directory.mkdir(parents=True, exist_ok=True)
    return [
        _write_table(directory / f"safety_text__demo_{name}.csv", rows, columns)
        for name, (rows, columns) in tables.items()
    ]


def _write_table(path: Path, rows: Iterable[object], columns: Sequence[str]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_cell(getattr(row, column)) for column in columns] for row in rows)
    return path


def _cell(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value
