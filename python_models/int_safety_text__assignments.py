"""One row per case and control that it was given."""

from typing import Any

from safety_text.build import Build
from safety_text.matching import assign_controls


def model(dbt: Any, session: Any) -> Any:
    return assign_controls(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        events=dbt.ref("safety_text__cohort_events"),
        candidates=dbt.ref("int_safety_text__candidates"),
        pairs=dbt.ref("int_safety_text__eligible_pairs"),
        controls=dbt.ref("int_safety_text__control_spans"),
    )
