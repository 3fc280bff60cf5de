"""One row per row of an input that is given as a CSV, TSV, Excel or JSON Lines file."""

from typing import Any

from safety_text.files import read_files


def model(dbt: Any, session: Any) -> Any:
    return read_files(session, plan=dbt.ref("stg_safety_text__file_requests"))
