"""DuckDB: everything runs in dbt's own process."""

from collections.abc import Callable, Sequence
from uuid import uuid4

import duckdb
import pyarrow as pa

from . import BatchFunction, Engine, Frame

BATCH_ROWS = 20_000


class DuckDBEngine(Engine):
    def table(self, name: str) -> Frame:
        return self.session.sql(f"select * from {name}")

    def query(self, sql: str, **frames: Frame) -> Frame:
        views = {name: f"{name}_{uuid4().hex}" for name in frames}
        for name, frame in frames.items():
            self.session.register(views[name], frame)
        return self.session.sql(sql.format(**views))

    def where(self, frame: Frame, column: str, values: Sequence[str]) -> Frame:
        if not values:
            return frame.limit(0)
        return frame.filter(
            duckdb.ColumnExpression(column).isin(*map(duckdb.ConstantExpression, values))
        )

    def fetch(self, frame: Frame) -> pa.Table:
        return frame.to_arrow_table()

    def frame(self, table: pa.Table) -> Frame:
        return self.session.from_arrow(table)

    def map_batches(
        self, frame: Frame, function: BatchFunction, schema: pa.Schema
    ) -> pa.RecordBatchReader:
        # dbt writes a reader through a second cursor, which leaves this one free to stream.
        batches = frame.to_arrow_reader(BATCH_ROWS)
        return pa.RecordBatchReader.from_batches(schema, function(iter(batches)))

    def share(self, content: bytes) -> Callable[[], bytes]:
        return lambda: content
