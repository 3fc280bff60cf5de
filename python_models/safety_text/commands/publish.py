"""Publish the public tables as Parquet, behind a link that moves only when all are written."""

import os
import re
import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from .. import SafetyTextError
from .warehouse import PublicTable, Warehouse

VERSION = re.compile(r"\d{8}T\d{12}Z")

COLUMNS = """
    select
        $1 as table_name,
        relations.comment as table_description,
        $2 as is_phi,
        $3 as n_rows,
        column_index as position,
        column_name,
        data_type,
        coalesce(list_contains($4::string[], column_name), false) as is_grain,
        columns.comment as description
    from duckdb_columns() as columns
    inner join (
        select table_oid, comment from duckdb_tables()
        union all
        select view_oid, comment from duckdb_views()
    ) as relations using (table_oid)
    where schema_name = $5 and table_name = $6
    order by position
"""


def choose_tables(tables: list[PublicTable], phi: Sequence[str] | None) -> list[PublicTable]:
    """`phi` names the tables with narrative to include: none when None, and all when empty."""
    held_back = [table.short_name for table in tables if table.is_phi]
    asked = [] if phi is None else [name.removeprefix("safety_text__") for name in phi] or held_back
    if unknown := set(asked) - set(held_back):
        raise SafetyTextError(
            f"{min(unknown)} is not a table tagged phi; use any of: {', '.join(held_back)}."
        )
    return [table for table in tables if not table.is_phi or table.short_name in asked]


def publish(warehouse: Warehouse, tables: list[PublicTable], folder: Path) -> Path:
    """Returns the link that readers use."""
    current, versions = folder / "current", folder / "versions"
    if current.exists() and not current.is_symlink():
        raise SafetyTextError(f"{current} was not made by publish; move it, or publish elsewhere.")
    versions.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(versions / ".lock", blocking=False):
            previous = current.resolve().name
            version = versions / f"{datetime.now(UTC):%Y%m%dT%H%M%S%fZ}"
            try:
                _write(warehouse, tables, version)
                _point(current, version)
            finally:
                # The version before stays, for readers that are in the middle of it.
                _remove_all_but(versions, {previous, current.resolve().name})
    except Timeout:
        raise SafetyTextError(f"Another publish is writing to {folder}; let it end.") from None
    return current


def _write(warehouse: Warehouse, tables: list[PublicTable], version: Path) -> None:
    version.mkdir()
    db = warehouse.db
    db.execute("set preserve_insertion_order = false")
    dictionary = []
    for table in tables:
        copy = f"copy {table.relation} to ? (format parquet)"
        [(n_rows,)] = db.execute(copy, [str(version / f"{table.name}.parquet")]).fetchall()
        dictionary += warehouse.rows(
            COLUMNS, table.name, table.is_phi, n_rows, table.grain, table.schema, table.alias
        )
    pq.write_table(pa.Table.from_pylist(dictionary), version / "data_dictionary.parquet")
    # Parquet readers open a path more than once, so one that meets the swap can mix two files.
    # This lets a tool that cannot resolve a link find the version, and keep to it.
    (version / "version.txt").write_text(version.name)
    for path in version.iterdir():
        with path.open("rb+") as file:
            os.fsync(file.fileno())


def _point(current: Path, version: Path) -> None:
    link = current.with_name(".next")
    link.unlink(missing_ok=True)
    link.symlink_to(version.relative_to(current.parent), target_is_directory=True)
    link.replace(current)


def _remove_all_but(versions: Path, kept: set[str]) -> None:
    for path in versions.iterdir():
        if VERSION.fullmatch(path.name) and path.name not in kept:
            shutil.rmtree(path)
