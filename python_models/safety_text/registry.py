"""How a model is stored: a zip of JSON, XGBoost and safetensors files, cut into rows."""

import hashlib
import io
import json
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import accumulate, groupby
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from . import SafetyTextError, __version__
from .engines import Engine, Frame
from .methods import Files, Member, Model, columns_read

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


def entry_rows(planned: Mapping[str, Any], model: Model) -> Iterator[dict[str, Any]]:
    """The rows for a row of the plan. Part 0 describes the model, and all parts hold content."""
    content = _pack(model.save())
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
    for part, start in enumerate(range(0, len(content), PART_BYTES)):
        yield (description if part == 0 else {"model_id": planned["model_id"]}) | {
            "part": part,
            "content": content[start : start + PART_BYTES],
        }


@dataclass(frozen=True)
class StoredModel:
    """A registry entry that can travel to a worker and be opened there."""

    model_id: str
    method: str
    settings: dict[str, Any]
    read: Callable[[], bytes]

    def open(self) -> Member:
        return Member(self.model_id, self.method, self.settings, _unpack(self.read()))

    @property
    def reads(self) -> tuple[str, ...]:
        return columns_read(self.method, self.settings)


def read_models(engine: Engine, registry: Frame, model_ids: Sequence[str]) -> list[StoredModel]:
    """Small models are fetched together, since each query has a price, above all on Spark."""
    parts = engine.fetch(engine.where(registry, "model_id", model_ids).select("model_id"))
    sizes = Counter(parts["model_id"].to_pylist())
    ends = accumulate(sizes[model_id] for model_id in model_ids)
    found = []
    for _, load in groupby(zip(ends, model_ids, strict=True), lambda pair: pair[0] // LOAD_PARTS):
        names = [model_id for _, model_id in load]
        rows = engine.fetch(engine.where(registry, "model_id", names))
        found += [_check(engine, name, rows.filter(pc.field("model_id") == name)) for name in names]
    return found


def _check(engine: Engine, model_id: str, rows: pa.Table) -> StoredModel:
    rows = rows.sort_by("part")
    head = rows.select(["format_version", "method", "settings", "checksum"]).to_pylist()[0]
    if (head["format_version"] or 0) > FORMAT_VERSION:
        raise SafetyTextError(
            f"Model {model_id} was stored by a newer safety_text; upgrade the package to use it."
        )
    content = b"".join(pc.drop_null(rows["content"]).to_pylist())
    if hashlib.sha256(content).hexdigest() != head["checksum"]:
        raise SafetyTextError(
            f"Model {model_id} is damaged; restore its rows in int_safety_text__registry, "
            "or delete them so that the next build trains it again."
        )
    return StoredModel(
        model_id, head["method"], json.loads(head["settings"]), engine.share(content)
    )


def _pack(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A ZipInfo has no clock in it, so the same model gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


def _unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
