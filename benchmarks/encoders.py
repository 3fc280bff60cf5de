"""Fine-tuned encoders on the real sets, through dbt. They are sized for a small machine."""

from pathlib import Path
from typing import Any

from .accuracy import BY_METHOD
from .processes import dbt, show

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
    dbt(f"build --select {models}", inputs, work, **settings).show(f"dbt build on {inputs.name}")
    show(work, report)
