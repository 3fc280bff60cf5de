"""Default builds on the real sets: average precision on test, and how long each took."""

from pathlib import Path

import duckdb

from .processes import dbt

SETS = ("vaers", "rail", "aviation")

BY_METHOD = """
    pivot (
        select label, method, n_positive, round(value, 3) as value
        from safety_text__metrics
        where split = 'test' and metric = 'average_precision'
        union all
        select label, 'predictions', n_positive, round(value, 3)
        from safety_text__metrics
        semi join safety_text__predictions using (model_id)
        where split = 'test' and metric = 'average_precision'
    ) on method using first(value) order by label
"""


def on_real_sets(data: Path, work: Path, size: int) -> None:
    for name in SETS:
        timing = dbt("build", data / name, work / name)
        print(f"{name}: dbt build took {timing.seconds:.0f} s and {timing.gigabytes:.1f} GB")
        with duckdb.connect(work / name / "warehouse.duckdb", read_only=True) as db:
            db.sql(BY_METHOD).show(max_width=200)
