"""The whole `dbt run` on notes, beside the paper's algorithm, and with far longer templates."""

from pathlib import Path

from .note_corpus import CHANGE_DATE, N_AUTHORS, make_notes
from .peers.level_by_level import MIN_NOTES
from .processes import Timing, connect, dbt, peer, show_slowest

DATE = f"{CHANGE_DATE:%Y-%m-%d}"
DIFFERENCES = """
    with ours as (
        select author_id, period, ngram, n_words, n_notes, is_primary
        from safety_text__author_ngrams
    ),
    peer as (from read_parquet(?))
    select
        (select count(*) from ours),
        (select count(*) from ((from ours except from peer) union all (from peer except from ours)))
"""


def on_duckdb(data: Path, work: Path, size: int) -> None:
    """Time `size // 10` notes, or the fewest with which every author is compared."""
    n_notes = max(size // 10, 2 * MIN_NOTES * N_AUTHORS)
    short, long = work / "short", work / "long"
    short_words = make_notes(data, short, n_notes, template_words=100)
    ours = _package(short).show("safety_text")
    show_slowest(short / "warehouse")
    for form in ("rereading", "remembering"):
        table = work / f"{form}.parquet"
        timing = peer("level_by_level", work, form, short / "notes.parquet", DATE, table)
        timing.show(f"level by level, {form}", ours)
        _agreement(short / "warehouse", table)

    long_words = make_notes(data, long, n_notes, template_words=2000)
    longer = _package(long).show("safety_text, 2,000-word templates", ours)
    ratio = (longer.seconds / long_words) / (ours.seconds / short_words)
    print(f"  {long_words:,} words against {short_words:,}: {ratio:.2f} times the cost a word")


def _package(inputs: Path) -> Timing:
    """The project is parsed first, as in nightly use."""
    dbt("parse", inputs, inputs / "warehouse", change_date=DATE)
    return dbt("run", inputs, inputs / "warehouse", change_date=DATE)


def _agreement(warehouse: Path, peer_table: Path) -> None:
    with connect(warehouse) as db:
        n_rows, n_different = db.execute(DIFFERENCES, [str(peer_table)]).fetchall()[0]
    print(f"  {n_different:,} of {n_rows:,} rows differ")
