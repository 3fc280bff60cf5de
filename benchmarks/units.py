"""Unit scores on rail, false alerts on its shuffled dates, and the Japanese sets."""

from pathlib import Path

import numpy as np
import pandas as pd

from .processes import dbt, show

SHUFFLES = 3

REPORTS = """
    select accuracy, recall, precision, f_score, cliffs_delta
    from safety_text__score_validation where label = 'error' and split = 'test'
"""
UNITS = """
    select measure, n_units, pearson_r, pearson_r_low, pearson_r_high, mean_absolute_error
    from safety_text__unit_validation where label = 'error' and split = 'test'
"""
FALSE_ALERTS = """
    select
        coalesce(label, 'any') as label,
        count(distinct (unit, month)) as with_reports,
        count(distinct (unit, month)) filter (status = 'judged') as judged,
        count(distinct (unit, month)) filter (rule is not null) as signals,
        count(distinct (unit, month)) filter (is_alert) as alerts,
        round(100 * alerts / with_reports, 2) as percent,
        round(100 * alerts / judged, 2) as percent_of_judged
    from safety_text__unit_months where n_reports > 0
    group by rollup (label) order by label
"""
FALSE_TERMS = "select count(*) as emerging_terms from safety_text__emerging_terms"
NOUNS = """
    select label, list(term order by chi_square desc)[:3] as nouns
    from safety_text__term_scores where is_noun group by label order by label
"""
PREDICTIONS = """
    select label, method, n_positive, value as average_precision, is_chosen
    from safety_text__metrics join safety_text__models using (label, method, model_id)
    where split = 'test' and metric = 'average_precision' order by label, method
"""


def on_units(data: Path, work: Path, size: int) -> None:
    dbt("run -s +models/units", data / "rail", work / "rail")
    show(work / "rail", REPORTS, UNITS)


def on_shuffled_dates(data: Path, work: Path, size: int) -> None:
    reports = pd.read_parquet(data / "rail" / "reports.parquet")
    folder = work / "shuffled"
    folder.mkdir(exist_ok=True)
    labels = "report_labels.parquet"
    (folder / labels).write_bytes((data / "rail" / labels).read_bytes())
    for seed in range(SHUFFLES):
        dates = np.random.default_rng(seed).permutation(reports["reported_at"].to_numpy())
        reports.assign(reported_at=dates).to_parquet(folder / "reports.parquet")
        dbt("run -s +models/monitoring", folder, folder)
        show(folder, FALSE_ALERTS, FALSE_TERMS)


def on_japanese(data: Path, work: Path, size: int) -> None:
    for name in ("japanese_symptoms", "japanese_cases"):
        dbt("build", data / name, work / name, japanese=True).show(f"dbt build on {name}")
        show(work / name, NOUNS, PREDICTIONS)
