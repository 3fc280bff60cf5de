"""What a Python model knows about the dbt build that runs it."""

import json
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from . import SafetyTextError, __version__
from .engines import Engine, Frame, engine_for


@dataclass(frozen=True)
class Build:
    engine: Engine
    settings: dict[str, Any]
    # The running model's own table, when earlier builds left one.
    this: str | None

    @classmethod
    def start(cls, dbt: Any, session: Any, settings: Frame) -> "Build":
        engine = engine_for(session)
        values = json.loads(engine.fetch(settings)["settings"][0].as_py())
        if values["version"] != __version__:
            raise SafetyTextError(
                f"The dbt package is version {values['version']} and its Python library is "
                f"{__version__}; install dbt-safety-text from the same revision as the package."
            )
        return cls(engine, values, str(dbt.this) if dbt.is_incremental else None)

    def stored(self, schema: pa.Schema) -> Frame:
        """The rows that the running model already has."""
        return self.engine.table(self.this) if self.this else self.nothing(schema)

    def nothing(self, schema: pa.Schema) -> Frame:
        return self.engine.frame(schema.empty_table())
