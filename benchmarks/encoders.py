"""Fine-tuned encoders on the real sets, through dbt. They are sized for one processor core."""

import json
import sys
from pathlib import Path
from typing import Any

import duckdb

from .accuracy import BY_METHOD
from .processes import timed

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
DISTILBERT = "distilbert/distilbert-base-uncased"

SPAN_F1 = """
    pivot (
        select split, category, n_marked, match_type, round(f1, 3) as f1
        from safety_text__span_metrics
        where source = 'tagger' and split <> 'train'
    ) on match_type using first(f1) order by split, category
"""


def on_ncbi_disease(data: Path, work: Path, size: int) -> None:
    _tag(data / "ncbi_disease", work, encoder=DISTILBERT)


def on_maccrobat(data: Path, work: Path, size: int) -> None:
    _tag(data / "maccrobat", work, encoder=MINILM, tagger_settings={"learning_rate": 0.0002})


def on_transcriptions(data: Path, work: Path, size: int) -> None:
    settings = {"transformer": {"max_tokens": 128, "epochs": 2, "learning_rate": 0.0001}}
    inputs = data / "transcriptions"
    _build(
        "+safety_text__metrics +safety_text__predictions",
        BY_METHOD,
        inputs,
        work,
        encoder=MINILM,
        method_settings=settings,
    )


def _tag(inputs: Path, work: Path, **settings: Any) -> None:
    _build(
        "+safety_text__span_metrics +safety_text__risk_factors", SPAN_F1, inputs, work, **settings
    )


def _build(models: str, report: str, inputs: Path, work: Path, **settings: Any) -> None:
    settings |= {path.stem: str(path) for path in inputs.glob("*.parquet")}
    chosen = json.dumps({f"safety_text__{name}": value for name, value in settings.items()})
    executable = str(Path(sys.executable).with_name("dbt"))
    timing = timed(
        [executable, "build", "--select", models, "--vars", chosen],
        work / "output.txt",
        SAFETY_TEXT_DB=str(work / "warehouse.duckdb"),
        DBT_TARGET_PATH=str(work / "target"),
        DBT_LOG_PATH=str(work / "logs"),
    )
    print(f"{inputs.name}: dbt build took {timing.seconds:.0f} s and {timing.gigabytes:.1f} GB")
    with duckdb.connect(work / "warehouse.duckdb", read_only=True) as db:
        db.sql(report).show(max_width=200)
