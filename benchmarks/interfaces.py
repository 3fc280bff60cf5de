"""The analysts' macros and each kind of file, on a small input and a large one."""

import shlex
from pathlib import Path

import duckdb

from .corpus import make_corpus
from .processes import dbt

ROWS = "ref('stg_safety_text__reports'), 'report_id', 'text'"
MACROS = {
    "term_scores": f"{ROWS}, \"unit < 'M'\"",
    "score_text": f"{ROWS}, label='error'",
    "keyword_in_context": f"{ROWS}, ['rash', 'hive*', 'wrong dose']",
}
# A sheet holds about a million rows, and few people save a tenth of that.
MAX_SHEET_ROWS = 100_000


def small_and_large(data: Path, work: Path, size: int) -> None:
    for n_reports in (1_000, size):
        corpus = make_corpus(data, work / str(n_reports), n_reports)
        _macros(corpus, n_reports)
        _files(corpus, n_reports)


def _macros(corpus: Path, n_reports: int) -> None:
    dbt("run --select +safety_text__term_scores", corpus, corpus / "macros")
    for name, arguments in MACROS.items():
        query = f"select sum(hash(found)) from ({{{{ safety_text.{name}({arguments}) }}}}) as found"
        timing = dbt(f"show --inline {shlex.quote(query)}", corpus, corpus / "macros")
        timing.show(f"{name}, {n_reports:,} reports")


def _files(corpus: Path, n_reports: int) -> None:
    reports = duckdb.read_parquet(f"{corpus}/reports.parquet")
    reports.to_csv(f"{corpus}/reports.csv")
    duckdb.execute(f"copy (from '{corpus}/reports.parquet') to '{corpus}/reports.jsonl'")
    reports.limit(MAX_SHEET_ROWS).df().to_excel(corpus / "reports.xlsx", index=False)
    for ending in ("parquet", "csv", "jsonl", "xlsx"):
        path, warehouse = str(corpus / f"reports.{ending}"), corpus / ending
        dbt("parse", corpus, warehouse, reports=path)
        timing = dbt("run --select +int_safety_text__documents", corpus, warehouse, reports=path)
        n_rows = min(n_reports, MAX_SHEET_ROWS) if ending == "xlsx" else n_reports
        timing.show(f"reading {ending}, {n_rows:,} reports")
