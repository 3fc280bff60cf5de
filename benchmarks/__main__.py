"""Reproduce the figures in docs/benchmarks.md. Run it on an otherwise idle machine."""

import argparse
import tempfile
from pathlib import Path

from . import (
    accuracy,
    attention,
    cohort,
    encoders,
    interfaces,
    nightly,
    note_changes,
    shapes,
    term_scores,
    units,
)

BENCHMARKS = {
    "terms": term_scores.on_duckdb,
    "spark": term_scores.on_spark,
    "accuracy": accuracy.on_real_sets,
    "attention": attention.beside_the_published_network,
    "nightly": nightly.after_a_first_build,
    "shapes": shapes.on_each_shape,
    "interfaces": interfaces.small_and_large,
    "units": units.on_units,
    "false_alerts": units.on_shuffled_dates,
    "japanese": units.on_japanese,
    "notes": note_changes.on_duckdb,
    "matching": cohort.on_matching,
    "no_signal": cohort.on_no_signal,
    "ncbi_disease": encoders.on_ncbi_disease,
    "maccrobat": encoders.on_maccrobat,
    "transcriptions": encoders.on_transcriptions,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--size", type=int, default=1_000_000, help="how many reports to time")
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the warehouses")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only:
            print(f"\n{name}")
            work = (options.keep or Path(scratch)).resolve() / name
            work.mkdir(parents=True)
            BENCHMARKS[name](options.data.resolve(), work, options.size)


main()
