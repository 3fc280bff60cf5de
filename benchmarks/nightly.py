"""A first build, the next night's, and the commands that follow a build."""

import shutil
from pathlib import Path

import duckdb

from .corpus import make_corpus
from .processes import dbt, safety_text, show_slowest

# A hospital labels few of its reports.
MAX_LABELLED = 30_000

# Reports that are filed late change the months of the past, and so the words behind past alerts.
NIGHTS = {
    "1% new, of the last day": "max(reported_at) over ()",
    "1% new, dated in all years": "reported_at",
}


def after_a_first_build(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size + size // 100)
    inputs, warehouse = work / "inputs", work / "warehouse"
    inputs.mkdir()
    reports, labels = (
        duckdb.read_parquet(f"{corpus}/{name}.parquet") for name in ("reports", "report_labels")
    )
    number = "report_id[2:]::int"
    labels.filter(f"{number} <= {min(size, MAX_LABELLED)}").to_parquet(
        f"{inputs}/report_labels.parquet"
    )
    reports.filter(f"{number} <= {size}").to_parquet(f"{inputs}/reports.parquet")
    first = dbt("build", inputs, warehouse).show(f"first build, {size:,} reports")
    show_slowest(warehouse, 8)

    database = warehouse / "warehouse.duckdb"
    yesterday = shutil.copy(database, work / "yesterday.duckdb")
    for name, date in NIGHTS.items():
        shutil.copy(yesterday, database)
        dated = f"case when {number} > {size} then {date} else reported_at end as reported_at"
        reports.select(f"* replace ({dated})").to_parquet(f"{inputs}/reports.parquet")
        dbt("build", inputs, warehouse).show(name, first)
        show_slowest(warehouse, 8)

    safety_text(warehouse, "publish", work / "published").show("safety-text publish")
    safety_text(warehouse, "report", work / "report.html").show("safety-text report")
    print(f"the report is {(work / 'report.html').stat().st_size / 1e6:.1f} MB")
