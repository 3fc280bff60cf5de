"""The profile's fields, and a connection that sends SQL to the session."""

from dataclasses import dataclass, field
from typing import Any

from dbt.adapters.contracts.connection import Connection, ConnectionState
from dbt.adapters.spark import session as stock
from dbt.adapters.spark.connections import (
    SparkConnectionManager,
    SparkConnectionMethod,
    SparkCredentials,
)
from pyspark.sql import SparkSession

from .session import session_for


@dataclass
class SparkSessionCredentials(SparkCredentials):
    master: str = "local[*]"
    # Where a local session keeps its tables and its metastore.
    directory: str | None = None
    conf: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.method, self.host = SparkConnectionMethod.SESSION, "session"
        super().__post_init__()

    @property
    def type(self) -> str:
        return "sparksession"

    def session(self) -> SparkSession:
        return session_for(self.master, self.directory, self.conf)

    # A Spark Connect address can hold a token, so `master` is not shown.
    def _connection_keys(self) -> tuple[str, ...]:
        return "schema", "directory"


class _Cursor(stock.Cursor):
    def __init__(self, session: SparkSession) -> None:
        super().__init__()
        self._session = session

    def execute(self, sql: str, *parameters: Any) -> None:
        self._df = self._session.sql(sql, args=list(parameters) or None)


class _Handle(stock.Connection):
    def __init__(self, session: SparkSession) -> None:
        super().__init__()
        self._session = session

    def cursor(self) -> _Cursor:
        return _Cursor(self._session)


class SparkSessionConnectionManager(SparkConnectionManager):
    TYPE = "sparksession"

    @classmethod
    def open(cls, connection: Connection) -> Connection:
        if connection.state != ConnectionState.OPEN:
            assert isinstance(connection.credentials, SparkSessionCredentials)
            handle = _Handle(connection.credentials.session())
            connection.handle = stock.SessionConnectionWrapper(handle)
            connection.state = ConnectionState.OPEN
        return connection
