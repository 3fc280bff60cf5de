"""One row per document: its tokens with each word stemmed. It grows only while stemming is on."""

from typing import Any

from safety_text.build import Build
from safety_text.stemming import stem_new_documents


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return stem_new_documents(build, tokens=dbt.ref("int_safety_text__tokens"))
