"""The whole `dbt run` on notes, beside the paper's algorithm, and with far longer templates."""

import json
import sys
from pathlib import Path

import duckdb

from .note_corpus import CHANGE_DATE, N_AUTHORS, make_notes
from .peers.level_by_level import MIN_NOTES
from .processes import Timing, timed

DATE = f"{CHANGE_DATE:%Y-%m-%d}"
SELECTOR = "+safety_text.note_changes"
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
    ours = _package(short)
    _show("safety_text", ours, ours)
    for form in ("rereading", "remembering"):
        _show(f"level by level, {form}", _peer(form, short), ours)
        _agreement(short, short / f"{form}.parquet")

    long_words = make_notes(data, long, n_notes, template_words=2000)
    longer = _package(long)
    _show("safety_text, 2,000-word templates", longer, ours)
    ratio = (longer.seconds / long_words) / (ours.seconds / short_words)
    print(f"  {long_words:,} words against {short_words:,}: {ratio:.2f} times the cost a word")


def _package(folder: Path) -> Timing:
    """The project is parsed first, as in nightly use."""
    chosen = {"safety_text__notes": str(folder / "notes.parquet"), "safety_text__change_date": DATE}

    def dbt(*command: str) -> Timing:
        return timed(
            [str(Path(sys.executable).with_name("dbt")), *command, "--vars", json.dumps(chosen)],
            folder / "output.txt",
            SAFETY_TEXT_DB=str(folder / "warehouse.duckdb"),
            DBT_TARGET_PATH=str(folder / "target"),
            DBT_LOG_PATH=str(folder / "logs"),
        )

    dbt("parse")
    return dbt("run", "--select", SELECTOR)


def _peer(form: str, folder: Path) -> Timing:
    arguments = [form, str(folder / "notes.parquet"), DATE, str(folder / f"{form}.parquet")]
    command = [sys.executable, "-m", "benchmarks.peers.level_by_level", *arguments]
    return timed(command, folder / f"{form}.txt")


def _show(name: str, timing: Timing, ours: Timing) -> None:
    ratio = timing.seconds / ours.seconds
    line = f"{name:38} {timing.seconds:6.1f} s {timing.gigabytes:5.1f} GB {ratio:6.2f}x"
    print(line, flush=True)


def _agreement(folder: Path, peer_table: Path) -> None:
    with duckdb.connect(folder / "warehouse.duckdb", read_only=True) as db:
        n_rows, n_different = db.execute(DIFFERENCES, [str(peer_table)]).fetchall()[0]
    print(f"  {n_different:,} of {n_rows:,} rows differ")
