"""One row: an id that changes when the Japanese dictionaries do."""

from typing import Any

from safety_text.build import Build
from safety_text.japanese import identify_segmenter


def model(dbt: Any, session: Any) -> Any:
    return identify_segmenter(Build.start(dbt, session, dbt.ref("stg_safety_text__settings")))
