"""Move registry entries between warehouses, and purge old ones."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import pyarrow as pa

from .. import SafetyTextError, calibration, registry
from ..registry import Row
from .outputs import written_whole
from .warehouse import SETTINGS, Warehouse, quote

CALIBRATIONS = "int_safety_text__calibrations"


@dataclass(frozen=True)
class Store:
    registry: str
    listing: str
    # A model that one of these names is in use, or would be trained again by the next build.
    in_use: tuple[str, ...]


CLASSIFIERS = Store(
    "int_safety_text__registry",
    "safety_text__models",
    ("int_safety_text__active_models", "int_safety_text__model_plan"),
)
TAGGERS = Store(
    "int_safety_text__tagger_registry",
    "safety_text__taggers",
    ("int_safety_text__active_tagger", "int_safety_text__tagger_plan"),
)


def find_model(warehouse: Warehouse, name: str) -> list[Row]:
    """The registry's rows for a model that is named by its id, or by the label that it predicts."""
    stores, chosen = _stores(warehouse), {}
    if warehouse.has(CLASSIFIERS.listing):
        listing = warehouse.relation(CLASSIFIERS.listing)
        rows = warehouse.rows(f"select label, model_id from {listing} where is_chosen order by 1")
        chosen = {row["label"]: row["model_id"] for row in rows}
    for store in stores:
        query = f"select * from {warehouse.relation(store.registry)} where model_id = ?"
        if parts := warehouse.rows(f"{query} order by part", chosen.get(name, name)):
            return parts
    labels = f", or one of these labels: {', '.join(chosen)}" if chosen else ""
    raise SafetyTextError(
        f"There is no model {name}; give a model_id from {CLASSIFIERS.listing}{labels}."
    )


def export_model(warehouse: Warehouse, parts: list[Row], path: Path) -> Row:
    """Writes a zip that people can inspect before it leaves. Returns the entry's description."""
    entry, content = registry.join_parts(parts)
    model_id = entry["model_id"]
    calibrations = []
    if warehouse.has(CALIBRATIONS):
        query = f"select * from {warehouse.relation(CALIBRATIONS)} where model_id = ?"
        calibrations = warehouse.rows(query, model_id)

    described = {"entry": entry, "calibrations": calibrations}
    with written_whole(path) as file, zipfile.ZipFile(file, "w") as archive:
        text = json.dumps(described, indent=1, ensure_ascii=False, default=datetime.isoformat)
        archive.writestr("model.json", text, zipfile.ZIP_DEFLATED)
        archive.writestr("content.zip", content)
    return entry


def read_export(path: Path) -> tuple[pa.Table, pa.Table]:
    """The rows of the registry and of the calibrations that an exported file holds."""
    damaged = SafetyTextError(f"{path} is damaged, or is not an exported model; export it again.")
    try:
        with zipfile.ZipFile(path) as archive:
            described = json.loads(archive.read("model.json"))
            content = archive.read("content.zip")
        entry = described["entry"]
        if entry["format_version"] > registry.FORMAT_VERSION:
            raise SafetyTextError(
                f"{path} was exported by a newer safety_text; upgrade the package to import it."
            )
        if not registry.is_whole(entry, content):
            raise damaged
        entry["trained_at"] = datetime.fromisoformat(entry["trained_at"])
        return (
            pa.Table.from_pylist(registry.cut_into_parts(entry, content), registry.SCHEMA),
            pa.Table.from_pylist(described["calibrations"], calibration.SCHEMA),
        )
    except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError):
        raise damaged from None


def import_model(warehouse: Warehouse, parts: pa.Table, calibrations: pa.Table) -> bool:
    """Returns whether the model is new here. One that is already stored is left as it is."""
    db = warehouse.db
    model_id = parts["model_id"][0].as_py()
    store = TAGGERS if parts["method"][0].as_py() == "tagger" else CLASSIFIERS
    with _transaction(warehouse):
        db.execute(f"create schema if not exists {quote(warehouse.schema)}")
        added = {}
        for name, rows in {store.registry: parts, CALIBRATIONS: calibrations}.items():
            table = warehouse.relation(name)
            db.register("imported", rows)
            db.execute(f"create table if not exists {table} as select * from imported limit 0")
            added[name] = not warehouse.rows(f"select 1 from {table} where model_id = ?", model_id)
            if added[name]:
                db.execute(f"insert into {table} by name select * from imported")
    return added[store.registry]


def old_models(warehouse: Warehouse, keep: int) -> list[Row]:
    """The models out of use, but for the `keep` latest of each label and method."""
    stores, settings = _stores(warehouse), warehouse.settings()
    pinned = [str(pin) for pin in [*settings["pinned_models"], settings["pinned_tagger"]] if pin]
    old = []
    for store in stores:
        used = [f"select model_id from {warehouse.relation(name)}" for name in store.in_use]
        if all(map(warehouse.has, store.in_use)):
            query = f"""
                select model_id, label, method, trained_at
                from {warehouse.relation(store.registry)}
                anti join ({" union ".join(used)}) using (model_id)
                where part = 0 and not list_contains(?::string[], model_id)
                qualify row_number() over (partition by label, method order by trained_at desc) > ?
                order by label, method, trained_at
            """
            old += warehouse.rows(query, pinned, keep)
    return old


def purge_models(warehouse: Warehouse, model_ids: list[str]) -> None:
    names = [name for store in _stores(warehouse) for name in (store.registry, store.listing)]
    with _transaction(warehouse):
        for table in map(warehouse.relation, filter(warehouse.has, [*names, CALIBRATIONS])):
            delete = f"delete from {table} where list_contains(?::string[], model_id)"
            warehouse.db.execute(delete, [model_ids])
    warehouse.db.execute("checkpoint")


def _stores(warehouse: Warehouse) -> list[Store]:
    stores = [store for store in (CLASSIFIERS, TAGGERS) if warehouse.has(store.registry)]
    if not (stores and warehouse.has(SETTINGS)):
        raise SafetyTextError(f"{warehouse.path} has no built models; run dbt build first.")
    return stores


@contextmanager
def _transaction(warehouse: Warehouse) -> Iterator[None]:
    warehouse.db.begin()
    try:
        yield
    except BaseException:
        warehouse.db.rollback()
        raise
    warehouse.db.commit()
