"""One row per part of a stored model. A build only appends, and trains only what is missing."""

from typing import Any

from safety_text.build import Build
from safety_text.training import train_missing_models


def model(dbt: Any, session: Any) -> Any:
    return train_missing_models(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        plan=dbt.ref("int_safety_text__model_plan"),
        examples=dbt.ref("int_safety_text__examples"),
        texts=dbt.ref("int_safety_text__example_texts"),
        terms=dbt.ref("safety_text__term_scores"),
    )
