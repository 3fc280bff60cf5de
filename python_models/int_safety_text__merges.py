"""One row per period and merge of its two most similar n-gram lists."""

from typing import Any

from safety_text.build import Build
from safety_text.merging import merge_authors


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return merge_authors(build, owners=dbt.ref("int_safety_text__ngram_owners"))
