"""One row per part of a stored model. A build only appends, and trains only what is missing."""

from typing import Any

from safety_text.build import Build
from safety_text.tasks import TaskSource
from safety_text.training import train_missing_models


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    source = TaskSource(
        build,
        examples=dbt.ref("int_safety_text__examples"),
        terms=dbt.ref("int_safety_text__learner_terms"),
        documents=dbt.ref("int_safety_text__documents"),
        tokens=dbt.ref("int_safety_text__tokens"),
        texts=dbt.ref("int_safety_text__texts"),
    )
    return train_missing_models(build, dbt.ref("int_safety_text__model_plan"), source)
