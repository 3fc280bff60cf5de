"""One row per span that the active tagger finds. Only new and edited notes are tagged."""

from typing import Any

from safety_text.build import Build
from safety_text.spans.tagging import tag_new_notes


def model(dbt: Any, session: Any) -> Any:
    return tag_new_notes(
        Build.start(dbt, session, dbt.ref("stg_safety_text__settings")),
        active=dbt.ref("int_safety_text__active_tagger"),
        registry=dbt.ref("int_safety_text__tagger_registry"),
        keys=dbt.ref("int_safety_text__note_keys"),
        notes=dbt.ref("stg_safety_text__notes"),
    )
