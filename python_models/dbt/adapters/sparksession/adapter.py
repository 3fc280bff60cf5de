"""Python models and seeds, run on the session."""

import traceback
from typing import Any

import agate
import pyarrow as pa
from dbt.adapters.base.impl import PythonJobHelper
from dbt.adapters.base.meta import available
from dbt.adapters.base.relation import BaseRelation
from dbt.adapters.spark.impl import SparkAdapter
from dbt_common.exceptions import DbtRuntimeError

from .connections import SparkSessionConnectionManager, SparkSessionCredentials


class InProcessJob(PythonJobHelper):
    def __init__(self, parsed_model: dict[str, Any], credentials: SparkSessionCredentials) -> None:
        self._name = parsed_model["name"]
        self._session = credentials.session()

    def submit(self, compiled_code: str) -> None:
        try:
            exec(compile(compiled_code.lstrip(), self._name, "exec"), {"spark": self._session})
        except Exception as error:
            raise DbtRuntimeError(f"Python model failed:\n{traceback.format_exc()}") from error


class SparkSessionAdapter(SparkAdapter):
    ConnectionManager = SparkSessionConnectionManager

    @property
    def default_python_submission_method(self) -> str:
        return "in_process"

    @property
    def python_submission_helpers(self) -> dict[str, type[PythonJobHelper]]:
        return {"in_process": InProcessJob}

    @available
    def insert_seed(self, relation: BaseRelation, seed: agate.Table) -> None:
        """Cells travel as data, never as SQL, and the table's own types convert them."""
        session = self.config.credentials.session()
        columns = {
            name: pa.array([None if cell is None else str(cell) for cell in column], pa.string())
            for name, column in seed.columns.items()
        }
        rows = session.createDataFrame(pa.table(columns))
        fields = session.table(str(relation)).schema
        typed = rows.select(*(rows[place].cast(f.dataType) for place, f in enumerate(fields)))
        typed.write.insertInto(str(relation))
