"""Spark: batch functions run on the executors, and all else on the driver."""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial, reduce
from pathlib import Path
from uuid import uuid4

import numpy as np
import pyarrow as pa
from pyspark import SparkFiles
from pyspark.sql.pandas.types import from_arrow_schema

from . import BatchFunction, Engine, Frame

PIECE_BYTES = 50_000_000

# Spark serves shared files from here until the process ends.
_shared = tempfile.TemporaryDirectory(prefix="safety_text_", ignore_cleanup_errors=True)


class SparkEngine(Engine):
    def table(self, name: str) -> Frame:
        return self.session.table(name)

    def query(self, sql: str, **frames: Frame) -> Frame:
        return self.session.sql(sql, **frames)

    def where(self, frame: Frame, column: str, values: Sequence[str]) -> Frame:
        return frame.filter(frame[column].isin(list(values)))

    def fetch(self, frame: Frame) -> pa.Table:
        return frame.toArrow()

    def frame(self, table: pa.Table) -> Frame:
        # Rows travel inside tasks, and Spark refuses a task of over 128 MB.
        size = max(table.num_rows * PIECE_BYTES // max(table.nbytes, 1), 1)
        schema = from_arrow_schema(table.schema)
        # PySpark cannot convert a slice of a list column, so each piece is a copy.
        rows = np.arange(table.num_rows)
        pieces = [
            self.session.createDataFrame(table.take(rows[start : start + size]), schema)
            for start in range(0, max(table.num_rows, 1), size)
        ]
        return reduce(lambda whole, piece: whole.union(piece), pieces)

    def map_batches(self, frame: Frame, function: BatchFunction, schema: pa.Schema) -> Frame:
        # Spark sizes partitions by bytes, and would leave most executors idle for work this heavy.
        partitions = int(self.session.conf.get("spark.sql.shuffle.partitions"))
        return frame.repartition(partitions).mapInArrow(function, from_arrow_schema(schema))

    def share(self, content: bytes) -> Callable[[], bytes]:
        path = Path(_shared.name) / uuid4().hex
        path.write_bytes(content)
        if "connect" in type(self.session).__module__:
            self.session.addArtifact(str(path), file=True)
        else:
            self.session.sparkContext.addFile(str(path))
        return partial(_read_shared, path)


def _read_shared(path: Path) -> bytes:
    return (path if path.exists() else Path(SparkFiles.get(path.name))).read_bytes()
