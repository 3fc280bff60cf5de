"""Term scores beside the peers, on DuckDB and on Spark."""

import sys
from pathlib import Path

import duckdb

from .corpus import make_corpus
from .processes import Timing, dbt, timed

SELECT = "run --select +safety_text__term_scores"


def on_duckdb(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size)
    tenth = make_corpus(data, work / "tenth", size // 10)
    ours = _package(corpus, work / "duckdb")
    _show("safety_text", ours, ours)
    _show("safety_text, limited to 3 GB", _package(corpus, work / "limited", memory="3GB"), ours)
    _show("safety_text, a tenth of the reports", _package(tenth, work / "small"), ours)
    for peer in ("sklearn_terms", "polars_terms"):
        _show(peer, _peer(peer, corpus, work), ours)
        _agreement(work / "duckdb", work / f"{peer}.parquet")


def on_spark(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size)
    ours = _package(corpus, work / "spark", target="spark")
    _show("safety_text on Spark", ours, ours)
    _show("safety_text on DuckDB", _package(corpus, work / "beside"), ours)
    _show("spark_ml_terms", _peer("spark_ml_terms", corpus, work), ours)
    _agreement(work / "beside", work / "spark_ml_terms.parquet")


def _package(corpus: Path, warehouse: Path, target: str = "duckdb", memory: str = "80%") -> Timing:
    dbt(f"parse --target {target}", corpus, warehouse, memory)
    return dbt(f"{SELECT} --target {target}", corpus, warehouse, memory)


def _peer(name: str, corpus: Path, work: Path) -> Timing:
    output = work / f"{name}.parquet"
    command = [sys.executable, "-m", f"benchmarks.peers.{name}", str(corpus), str(output)]
    return timed(command, work / f"{name}.txt")


def _show(name: str, timing: Timing, ours: Timing) -> None:
    ratio = timing.seconds / ours.seconds
    print(f"{name:38} {timing.seconds:6.1f} s {timing.gigabytes:5.1f} GB {ratio:6.2f}x", flush=True)


def _agreement(warehouse: Path, peer_table: Path) -> None:
    query = """
        select count(*), avg((
            (ours.positives_with, ours.negatives_with) = (peer.positives_with, peer.negatives_with)
        )::int)
        from safety_text__term_scores as ours
        full join read_parquet(?) as peer using (label, term)
    """
    with duckdb.connect(warehouse / "warehouse.duckdb", read_only=True) as db:
        n_rows, share = db.execute(query, [str(peer_table)]).fetchall()[0]
    print(f"  the same counts in {share:.2%} of {n_rows:,} rows")
