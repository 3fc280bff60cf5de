"""Matching beside one query per case, and what models learn from notes that hold no signal."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from .processes import connect, dbt, peer, show, show_slowest
from .quiet_hospital import AS_OF, make_quiet_hospital
from .stays import make_stays

# What DuckDB may take, so that the whole process stays within 4 GB.
MEMORY = "3GB"
QUIET_STAYS = 2500

AUROCS = """
    select method, n_positive, value as auroc, low, high
    from safety_text__metrics where split = 'test' and metric = 'auroc' order by method
"""


def on_matching(data: Path, work: Path, size: int) -> None:
    inputs, warehouse, theirs = work / "inputs", work / "duckdb", work / "peer.parquet"
    # A child's peak memory starts from its parent's, so the parent must stay small.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(make_stays, data, inputs, size).result()
    dbt("parse", inputs, warehouse, MEMORY)
    ours = dbt("run --select +safety_text__matches", inputs, warehouse, MEMORY)
    ours.show("safety_text")
    show_slowest(warehouse)
    peer("query_per_case", work, inputs, theirs).show("query_per_case", ours)
    with connect(warehouse) as db:
        for matches in (db.table("safety_text__matches"), db.read_parquet(str(theirs))):
            n_matches, mean = matches.aggregate("count(*), avg(shared_codes)").fetchall()[0]
            print(f"  {n_matches:,} pairs share {mean:.3f} codes on average")


def on_no_signal(data: Path, work: Path, size: int) -> None:
    inputs = make_quiet_hospital(min(size, QUIET_STAYS))
    for name, table in inputs.items():
        table.to_parquet(work / f"{name}.parquet", index=False)
    for rule in ("default", "paper_controls"):
        print(rule)
        dbt(
            "build --select +safety_text__metrics --indirect-selection cautious",
            work,
            work / rule,
            as_of=str(AS_OF),
            paper_controls=rule == "paper_controls",
        )
        show(work / rule, AUROCS)
