"""A first build, the next night's, and the commands that follow a build."""

import sys
from pathlib import Path

import duckdb

from .corpus import make_corpus
from .processes import dbt, show_slowest, timed

# A hospital labels few of its reports.
MAX_LABELLED = 30_000


def after_a_first_build(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size + size // 100)
    inputs, warehouse = work / "inputs", work / "warehouse"
    inputs.mkdir()

    def copy(name: str, n_reports: int) -> None:
        rows = duckdb.read_parquet(str(corpus / f"{name}.parquet"))
        rows.filter(f"report_id[2:]::int <= {n_reports}").to_parquet(f"{inputs}/{name}.parquet")

    copy("reports", size)
    copy("report_labels", min(size, MAX_LABELLED))
    first = dbt("build", inputs, warehouse).show(f"first build, {size:,} reports")
    show_slowest(warehouse, 8)
    copy("reports", size + size // 100)
    dbt("build", inputs, warehouse).show("with 1% new, unlabelled reports", first)
    show_slowest(warehouse, 8)

    for verb, output in [("publish", work / "published"), ("report", work / "report.html")]:
        command = [sys.executable, "-m", "safety_text", verb, str(output)]
        database = str(warehouse / "warehouse.duckdb")
        timed(command, work / f"{verb}.txt", SAFETY_TEXT_DB=database).show(f"safety-text {verb}")
    print(f"the report is {(work / 'report.html').stat().st_size / 1e6:.1f} MB")
