"""One row per document that holds Japanese: its text with spaces between the words."""

from typing import Any

from safety_text.build import Build
from safety_text.japanese import segment_new_documents


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return segment_new_documents(build, texts=dbt.ref("int_safety_text__japanese_texts"))
