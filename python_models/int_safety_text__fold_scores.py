"""One row per learner and train example, scored by a model that its fold did not train."""

from typing import Any

from safety_text.build import Build
from safety_text.cross_validation import cross_validate
from safety_text.tasks import TaskSource


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    source = TaskSource(
        build,
        examples=dbt.ref("int_safety_text__examples"),
        terms=dbt.ref("int_safety_text__fold_terms"),
        documents=dbt.ref("int_safety_text__documents"),
        tokens=dbt.ref("int_safety_text__tokens"),
        texts=dbt.ref("int_safety_text__texts"),
    )
    return cross_validate(build, dbt.ref("int_safety_text__model_plan"), source)
