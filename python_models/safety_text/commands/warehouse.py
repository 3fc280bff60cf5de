"""Open the DuckDB file that dbt built, and find the package's tables in it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from .. import SafetyTextError

BUILD_LOG = "int_safety_text__build_log"
SETTINGS = "stg_safety_text__settings"


@dataclass(frozen=True)
class PublicTable:
    name: str
    schema: str
    alias: str
    is_phi: bool
    grain: list[str] | None
    is_built: bool

    @property
    def short_name(self) -> str:
        return self.name.removeprefix("safety_text__")

    @property
    def relation(self) -> str:
        return f"{quote(self.schema)}.{quote(self.alias)}"


class Warehouse:
    def __init__(self, db: duckdb.DuckDBPyConnection, path: Path, schema: str | None) -> None:
        self.db = db
        self.path = path
        self.schema = schema or self._only_schema()

    def relation(self, name: str) -> str:
        return f"{quote(self.schema)}.{quote(name)}"

    def has(self, name: str) -> bool:
        return self.schema in self._schemas_with(name)

    def rows(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        result = self.db.execute(sql, parameters)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def settings(self) -> dict[str, Any]:
        [row] = self.rows(f"select settings from {self.relation(SETTINGS)}")
        settings: dict[str, Any] = json.loads(row["settings"])
        return settings

    def public_tables(self, partial: bool = False) -> list[PublicTable]:
        """The tables of the last build. Unless `partial`, that build must have made them all."""
        if not self.has(BUILD_LOG):
            raise SafetyTextError(f"{self.path} holds no build; run dbt build first.")
        query = f"""
            select name, max(schema) as schema, max(alias) as alias, max(is_phi) as is_phi,
                max(grain) as grain, max(is_built) as is_built
            from {self.relation(BUILD_LOG)}
            group by name having max(alias) is not null order by name
        """
        tables = [PublicTable(**row) for row in self.rows(query)]
        missing = [table.name for table in tables if not table.is_built]
        if missing and not partial:
            more = f" and {len(missing) - 1} more" if missing[1:] else ""
            raise SafetyTextError(
                f"The last build did not make {missing[0]}{more}; finish it with dbt build, "
                "or pass --partial to use only the tables that it made."
            )
        return [table for table in tables if table.is_built]

    def _schemas_with(self, name: str) -> list[str]:
        query = "select table_schema from information_schema.tables where table_name = ? order by 1"
        return [row["table_schema"] for row in self.rows(query, name)]

    def _only_schema(self) -> str:
        schemas = self._schemas_with(SETTINGS) or ["main"]
        if len(schemas) > 1:
            raise SafetyTextError(
                f"{self.path} has builds in {' and '.join(schemas)}; choose one with --schema."
            )
        return schemas[0]


@contextmanager
def open_warehouse(
    path: Path, schema: str | None = None, *, write: bool = False, create: bool = False
) -> Iterator[Warehouse]:
    if not (create or path.exists()):
        raise SafetyTextError(
            f"There is no warehouse at {path}; run dbt build first, or name it with --database."
        )
    config: dict[str, Any] = {"autoinstall_known_extensions": False}
    if memory := os.environ.get("SAFETY_TEXT_MEMORY"):
        config["memory_limit"] = memory
    try:
        db = duckdb.connect(path, read_only=not write, config=config)
    except duckdb.IOException as error:
        if "lock" not in str(error).lower():
            raise SafetyTextError(f"{path} does not open as a DuckDB file: {error}") from None
        raise SafetyTextError(
            f"{path} is open in another program, such as a running build; try again when it ends."
        ) from None
    with db:
        db.execute("set enable_progress_bar = false")
        yield Warehouse(db, path, schema)


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
