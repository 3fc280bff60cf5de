"""Train the tagger that the plan calls for, if the registry lacks it."""

import json
from collections import defaultdict
from typing import Any

import pyarrow as pa

from .. import SafetyTextError, registry
from ..build import Build
from ..engines import Frame
from ..progress import Progress, log
from . import AnnotatedNote, Span

TEXTS = """
    select note_id, annotated.split, notes.text
    from {notes} as notes
    inner join {annotated} as annotated using (note_id)
    where notes.exclusion_reason is null and annotated.split <> 'test'
"""


def train_missing_tagger(
    build: Build, plan: Frame, annotated: Frame, spans: Frame, notes: Frame
) -> Frame:
    engine = build.engine
    planned = engine.fetch(plan).to_pylist()[0]
    stored = engine.fetch(build.stored(registry.SCHEMA).filter("part = 0").select("model_id"))
    if not _is_missing(planned, stored["model_id"].to_pylist(), build.settings):
        return build.nothing(registry.SCHEMA)

    # Imported late, since most builds train nothing and it takes seconds.
    from .tagger import Tagger

    splits = _annotated_notes(
        texts=engine.fetch(engine.query(TEXTS, notes=notes, annotated=annotated)),
        spans=engine.fetch(spans.filter("is_reference").select("note_id", *Span._fields)),
    )
    progress = Progress(planned["method"], 1)
    progress.start(planned["label"])
    settings = json.loads(planned["settings"])
    tagger = Tagger.fit(splits["train"], splits["validation"], settings, progress.advance)
    rows = registry.entry_rows(planned, tagger, tagger.save())  # type: ignore[arg-type]
    return engine.frame(pa.Table.from_pylist(rows, registry.SCHEMA))


def _is_missing(planned: dict[str, Any], stored: list[str], settings: dict[str, Any]) -> bool:
    pinned = settings["pinned_tagger"]
    if pinned and pinned not in stored:
        raise SafetyTextError(
            f"safety_text__pinned_tagger names {pinned}, which is not stored; "
            "copy a model_id from safety_text__taggers, in quotes."
        )
    if pinned or (settings["freeze_models"] and stored):
        return False
    if planned["skip_reason"]:
        log(f"skipping the tagger, so the word list finds risk factors. {planned['skip_reason']}")
        return False
    return planned["model_id"] not in stored


def _annotated_notes(texts: pa.Table, spans: pa.Table) -> dict[str, list[AnnotatedNote]]:
    """The notes of each split, in an order that depends only on their content."""
    marked = defaultdict(list)
    for row in spans.to_pylist():
        note_id = row.pop("note_id")
        marked[note_id].append(Span(**row))
    splits = defaultdict(list)
    for note in texts.to_pylist():
        splits[note["split"]].append(AnnotatedNote(note["text"], sorted(marked[note["note_id"]])))
    return {split: sorted(splits[split]) for split in ("train", "validation")}
