"""One row per report that is shown with evidence, and model that explains it."""

from typing import Any

from safety_text.build import Build
from safety_text.explaining import explain_missing_rows


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return explain_missing_rows(
        build,
        wanted=dbt.ref("int_safety_text__to_explain"),
        registry=dbt.ref("int_safety_text__registry"),
        tokens=dbt.ref("int_safety_text__tokens"),
        texts=dbt.ref("int_safety_text__texts"),
        marks=dbt.ref("int_safety_text__keyword_marks"),
    )
