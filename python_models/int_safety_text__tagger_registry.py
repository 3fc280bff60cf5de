"""One row per part of a stored tagger. A build only appends, and trains only what is missing."""

from typing import Any

from safety_text.build import Build
from safety_text.spans.training import train_missing_tagger


def model(dbt: Any, session: Any) -> Any:
    return train_missing_tagger(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        plan=dbt.ref("int_safety_text__tagger_plan"),
        annotated=dbt.ref("int_safety_text__annotated_notes"),
        spans=dbt.ref("int_safety_text__marked_spans"),
        notes=dbt.ref("stg_safety_text__notes"),
    )
