"""Default builds on inputs of unlike shapes: few rows, many labels, long texts."""

from pathlib import Path

import duckdb

from .corpus import make_corpus
from .processes import dbt, show_slowest

# Reports, labels, and how many recombined reports are joined into each text.
SHAPES = [(1_000, 1, 1), (10_000, 1, 1), (10_000, 50, 1), (1_000, 1, 50)]

JOINED = """
    select
        'r' || (report_id[2:]::int % {n_reports} + 1) as report_id,
        string_agg(text, chr(10) order by text) as text,
        min(reported_at) as reported_at,
        min(unit) as unit
    from corpus
    where report_id[2:]::int <= {n_reports} * {n_joined}
    group by all
"""
# The five real labels in turn, each copy with its own hundredth of the answers turned over.
MANY_LABELS = """
    select
        report_id,
        label || '_' || copy as label,
        is_positive <> (md5_number(report_id || copy) % 100 = 0) as is_positive
    from (select *, dense_rank() over (order by label) - 1 as place from answers)
    inner join range({n_labels}) as copies (copy) on copy % 5 = place
    where report_id[2:]::int <= {n_reports}
"""


def on_each_shape(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", 50_000)
    with duckdb.connect() as db:
        db.read_parquet(f"{corpus}/reports.parquet").create_view("corpus")
        db.read_parquet(f"{corpus}/report_labels.parquet").create_view("answers")
        for n_reports, n_labels, n_joined in SHAPES:
            folder = work / f"{n_reports}_{n_labels}_{n_joined}"
            folder.mkdir()
            sizes = {"n_reports": n_reports, "n_labels": n_labels, "n_joined": n_joined}
            db.sql(JOINED.format(**sizes)).to_parquet(f"{folder}/reports.parquet")
            db.sql(MANY_LABELS.format(**sizes)).to_parquet(f"{folder}/report_labels.parquet")

            name = f"{n_reports:,} {'long ' * (n_joined > 1)}reports, {n_labels} label(s)"
            first = dbt("build", folder, folder / "warehouse").show(name)
            show_slowest(folder / "warehouse", 4)
            dbt("build", folder, folder / "warehouse").show("  again, with nothing new", first)
