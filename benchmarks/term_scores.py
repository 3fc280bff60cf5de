"""Term scores beside the peers, on DuckDB and on Spark."""

from pathlib import Path

from .corpus import make_corpus
from .processes import Timing, connect, dbt, peer, show_slowest

SELECT = "run --select +safety_text__term_scores"


def on_duckdb(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size)
    tenth = make_corpus(data, work / "tenth", size // 10)
    ours = _package(corpus, work / "duckdb").show("safety_text")
    show_slowest(work / "duckdb")
    _package(corpus, work / "limited", memory="3GB").show("safety_text, limited to 3 GB", ours)
    _package(tenth, work / "small").show("safety_text, a tenth of the reports", ours)
    for name in ("sklearn_terms", "polars_terms"):
        peer(name, work, corpus, work / f"{name}.parquet").show(name, ours)
        _agreement(work / "duckdb", work / f"{name}.parquet")


def on_spark(data: Path, work: Path, size: int) -> None:
    corpus = make_corpus(data, work / "corpus", size)
    ours = _package(corpus, work / "spark", target="spark").show("safety_text on Spark")
    show_slowest(work / "spark")
    _package(corpus, work / "beside").show("safety_text on DuckDB", ours)
    output = work / "spark_ml_terms.parquet"
    peer("spark_ml_terms", work, corpus, output).show("spark_ml_terms", ours)
    _agreement(work / "beside", output)


def _package(corpus: Path, warehouse: Path, target: str = "duckdb", memory: str = "80%") -> Timing:
    dbt(f"parse --target {target}", corpus, warehouse, memory)
    return dbt(f"{SELECT} --target {target}", corpus, warehouse, memory)


def _agreement(warehouse: Path, peer_table: Path) -> None:
    query = """
        select count(*), avg((
            (ours.positives_with, ours.negatives_with) = (peer.positives_with, peer.negatives_with)
        )::int)
        from safety_text__term_scores as ours
        full join read_parquet(?) as peer using (label, term)
    """
    with connect(warehouse) as db:
        n_rows, share = db.execute(query, [str(peer_table)]).fetchall()[0]
    print(f"  the same counts in {share:.2%} of {n_rows:,} rows")
