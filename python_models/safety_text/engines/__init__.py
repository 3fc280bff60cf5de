"""The few table operations that the library needs, once for each engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import pyarrow as pa

# What `dbt.ref` returns: a DuckDB relation or a Spark DataFrame. Both are lazy.
Frame: TypeAlias = Any
BatchFunction: TypeAlias = Callable[[Iterator[pa.RecordBatch]], Iterator[pa.RecordBatch]]


class Engine(ABC):
    def __init__(self, session: Any) -> None:
        self.session = session

    @abstractmethod
    def table(self, name: str) -> Frame: ...

    @abstractmethod
    def query(self, sql: str, **frames: Frame) -> Frame:
        """Run SQL in which `{name}` stands for the frame of that name."""

    @abstractmethod
    def where(self, frame: Frame, column: str, values: Sequence[str]) -> Frame:
        """The rows with one of the values, which never pass through SQL text."""

    @abstractmethod
    def fetch(self, frame: Frame) -> pa.Table:
        """Bring a frame into this process."""

    @abstractmethod
    def frame(self, table: pa.Table) -> Frame: ...

    @abstractmethod
    def map_batches(self, frame: Frame, function: BatchFunction, schema: pa.Schema) -> Any:
        """Stream a frame through a function, where its rows are. A model can return the result."""

    @abstractmethod
    def share(self, content: bytes) -> Callable[[], bytes]:
        """A way for a batch function to read `content`, however large, wherever it runs."""


def engine_for(session: Any) -> Engine:
    # Imported late, since only one engine need be installed.
    if type(session).__module__.startswith("pyspark"):
        from .spark import SparkEngine

        return SparkEngine(session)
    from .duckdb import DuckDBEngine

    return DuckDBEngine(session)
