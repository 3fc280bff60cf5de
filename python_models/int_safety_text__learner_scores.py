"""One row per document and active model that Python applies. Only missing rows are scored."""

from typing import Any

from safety_text.build import Build
from safety_text.scoring import score_missing_rows


def model(dbt: Any, session: Any) -> Any:
    return score_missing_rows(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        models=dbt.ref("int_safety_text__active_models"),
        registry=dbt.ref("int_safety_text__registry"),
        tokens=dbt.ref("int_safety_text__tokens"),
        texts=dbt.ref("int_safety_text__texts"),
    )
