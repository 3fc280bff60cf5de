"""How a model is stored: a zip of JSON, XGBoost and safetensors files, cut into rows."""

import hashlib
import io
import json
import zipfile
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import accumulate, groupby
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from . import SafetyTextError, __version__
from .engines import Engine, Frame
from .methods import Files, Model, StoredModel

Row = dict[str, Any]

FORMAT_VERSION = 1
PART_BYTES = 2**21
LOAD_PARTS = 64

SCHEMA = pa.schema(
    {
        "model_id": pa.string(),
        "part": pa.int32(),
        "format_version": pa.int32(),
        "document_type": pa.string(),
        "label": pa.string(),
        "method": pa.string(),
        "settings": pa.string(),
        "train_positives": pa.int64(),
        "train_negatives": pa.int64(),
        "validation_positives": pa.int64(),
        "validation_negatives": pa.int64(),
        "details": pa.string(),
        "fair_quality": pa.float64(),
        "sweep": pa.list_(
            pa.struct(
                {
                    "n_terms": pa.int64(),
                    "n_features": pa.int64(),
                    "average_precision": pa.float64(),
                    "is_used": pa.bool_(),
                }
            )
        ),
        "versions": pa.string(),
        "trained_at": pa.timestamp("us"),
        "checksum": pa.string(),
        "content": pa.binary(),
        # relative_risk and keywords are applied in SQL, which cannot open a zip.
        "word_scores": pa.list_(pa.struct({"word": pa.string(), "term_score": pa.float64()})),
    }
)


def entry_rows(planned: Mapping[str, Any], model: Model, files: Files) -> list[Row]:
    """The rows for a row of the plan, given the files that its model saved."""
    content = _pack(files)
    description = {
        **planned,
        "format_version": FORMAT_VERSION,
        "details": json.dumps(model.details, sort_keys=True),
        "versions": json.dumps(
            {"dbt-safety-text": __version__}
            | {name: version(name) for name in ("numpy", "scipy")}
            | model.library_versions
        ),
        "trained_at": datetime.now(UTC).replace(tzinfo=None),
        "checksum": hashlib.sha256(content).hexdigest(),
        "word_scores": model.word_scores,
        "sweep": model.sweep,
        "fair_quality": model.fair_quality,
    }
    return cut_into_parts(description, content)


def cut_into_parts(description: Row, content: bytes) -> list[Row]:
    """Part 0 describes the model, and all parts hold content."""
    return [
        (description if part == 0 else {"model_id": description["model_id"]})
        | {"part": part, "content": content[start : start + PART_BYTES]}
        for part, start in enumerate(range(0, len(content), PART_BYTES))
    ]


def join_parts(parts: list[Row]) -> tuple[Row, bytes]:
    """The description and the content of one model, from its rows in order."""
    content = b"".join(part["content"] or b"" for part in parts)
    description = {name: value for name, value in parts[0].items() if name != "content"}
    if not is_whole(description, content):
        table = "tagger_registry" if description["method"] == "tagger" else "registry"
        raise SafetyTextError(
            f"Model {description['model_id']} is damaged; restore its rows in "
            f"int_safety_text__{table}, or delete them so that the next build trains it again."
        )
    return description, content


def is_whole(description: Row, content: bytes) -> bool:
    return bool(hashlib.sha256(content).hexdigest() == description["checksum"])


def read_models(engine: Engine, registry: Frame, model_ids: Sequence[str]) -> list[StoredModel]:
    """Small models are fetched together, since each query has a price, above all on Spark."""
    parts = engine.fetch(engine.where(registry, "model_id", model_ids).select("model_id"))
    sizes = Counter(parts["model_id"].to_pylist())
    ends = accumulate(sizes[model_id] for model_id in model_ids)
    found = []
    for _, load in groupby(zip(ends, model_ids, strict=True), lambda pair: pair[0] // LOAD_PARTS):
        names = [model_id for _, model_id in load]
        rows = engine.fetch(engine.where(registry, "model_id", names))
        found += [_share(engine, rows.filter(pc.field("model_id") == name)) for name in names]
    return found


def _share(engine: Engine, rows: pa.Table) -> StoredModel:
    columns = ["model_id", "format_version", "label", "method", "settings", "checksum", "content"]
    parts = rows.sort_by("part").select(columns).to_pylist()
    model_id = parts[0]["model_id"]
    if (parts[0]["format_version"] or 0) > FORMAT_VERSION:
        raise SafetyTextError(
            f"Model {model_id} was stored by a newer safety_text; upgrade the package to use it."
        )
    head, content = join_parts(parts)
    read = partial(_unpack, engine.share(content))
    return StoredModel(model_id, head["method"], json.loads(head["settings"]), read, head["label"])


def _pack(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A ZipInfo has no clock in it, so the same model gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def _unpack(read: Callable[[], bytes]) -> Files:
    with zipfile.ZipFile(io.BytesIO(read())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
