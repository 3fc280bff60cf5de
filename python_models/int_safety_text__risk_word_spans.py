"""One row per hit of the word list, with its character offsets. Only new hits are placed."""

from typing import Any

from safety_text.build import Build
from safety_text.spans.word_list import place_new_hits


def model(dbt: Any, session: Any) -> Any:
    return place_new_hits(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        hits=dbt.ref("int_safety_text__risk_word_hits"),
        notes=dbt.ref("stg_safety_text__notes"),
    )
