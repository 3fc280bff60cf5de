"""Train the models that the plan calls for and the registry lacks."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any

import pyarrow as pa
from threadpoolctl import threadpool_limits

from . import SafetyTextError, registry
from .build import Build
from .engines import Frame
from .methods import Files, Model, StoredModel, columns_read, method_class
from .progress import Progress, log
from .registry import Row
from .tasks import TaskSource


def train_missing_models(build: Build, plan: Frame, source: TaskSource) -> Frame:
    engine = build.engine
    planned = engine.fetch(plan).to_pylist()
    stored = build.stored(registry.SCHEMA)
    heads = engine.fetch(stored.filter("part = 0").select("model_id", "label", "method"))
    missing = _missing(planned, heads.to_pylist(), build.settings)
    if not missing:
        log("nothing to train")
        return build.nothing(registry.SCHEMA)

    # An ensemble is made of the planned models, even where others are pinned in their place.
    known = {entry["model_id"] for entry in missing + heads.to_pylist()}
    members = {m["model_id"]: m for entry in missing for m in _members(entry, planned)}
    missing += [member for model_id, member in members.items() if model_id not in known]

    def read(model_id: str) -> StoredModel:
        return registry.read_models(engine, stored, [model_id])[0]

    fitted = fit_models(missing, planned, source, read)
    rows = [
        row for entry, model, files in fitted for row in registry.entry_rows(entry, model, files)
    ]
    return engine.frame(pa.Table.from_pylist(rows, registry.SCHEMA))


def fit_models(
    wanted: list[Row],
    planned: list[Row],
    source: TaskSource,
    read: Callable[[str], StoredModel] | None = None,
    without_fold: int | None = None,
) -> Iterator[tuple[Row, Model, Files]]:
    """Fit rows of the plan. `read` gives the members of an ensemble that are not among them."""
    settings = {entry["model_id"]: json.loads(entry["settings"]) for entry in planned}
    for entry in planned:
        if entry["keywords"]:
            settings[entry["model_id"]]["keywords"] = entry["keywords"]
    source.load({c for e in wanted for c in columns_read(e["method"], settings[e["model_id"]])})
    done: dict[str, StoredModel] = {}

    def member(model_id: str) -> StoredModel:
        # A copy, so that what an ensemble opens does not stay open.
        return read(model_id) if read and model_id not in done else replace(done[model_id])

    order = sorted(wanted, key=lambda e: (e["method"] == "ensemble", e["method"], e["label"]))
    for method, entries in groupby(order, itemgetter("method")):
        groups = dict.fromkeys(entry["group_id"] for entry in entries)
        progress = Progress(method, len(groups))
        for group_id in groups:
            group = sorted(
                (e for e in planned if e["group_id"] == group_id), key=itemgetter("label")
            )
            progress.start(group[0]["label"] if len(group) == 1 else f"{len(group)} labels")
            tasks = [
                replace(
                    source.task(entry["label"], settings[entry["model_id"]], without_fold),
                    advance=progress.advance,
                    members=[member(other["model_id"]) for other in _members(entry, planned)],
                )
                for entry in group
            ]
            # A threaded BLAS sums in another order on another machine.
            with threadpool_limits(1, "blas"):
                models = method_class(method).fit_together(tasks)
            for entry, model in zip(group, models, strict=True):
                model_id, files = entry["model_id"], model.save()
                done[model_id] = StoredModel(model_id, method, settings[model_id], files.copy)
                if entry in wanted:
                    yield entry, model, files
            progress.finish()


def _members(entry: Row, planned: list[Row]) -> list[Row]:
    methods = json.loads(entry["settings"]).get("members", [])
    members = (e for e in planned if e["label"] == entry["label"] and e["method"] in methods)
    return sorted(members, key=itemgetter("method"))


def _missing(planned: list[Row], stored: list[Row], settings: dict[str, Any]) -> list[Row]:
    slot = itemgetter("label", "method")
    slots = {entry["model_id"]: slot(entry) for entry in stored}
    pinned = {str(model_id) for model_id in settings["pinned_models"]}
    if unknown := sorted(pinned - slots.keys()):
        raise SafetyTextError(
            f"safety_text__pinned_models names {unknown[0]}, which the registry does not hold; "
            "copy a model_id from safety_text__models, in quotes."
        )
    held = Counter(slots[model_id] for model_id in pinned)
    for (label, method), count in held.items():
        if count > 1:
            raise SafetyTextError(
                f"safety_text__pinned_models names {count} {method} models for {label}; keep one."
            )
    if settings["freeze_models"]:
        held.update(slots.values())

    for label, reason in sorted(
        {(e["label"], e["skip_reason"]) for e in planned if e["skip_reason"]}
    ):
        log(f"skipping {label}. {reason}")
    return [
        entry
        for entry in planned
        if not (entry["skip_reason"] or entry["model_id"] in slots or slot(entry) in held)
    ]
