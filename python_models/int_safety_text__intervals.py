"""One row per distinct curve and ranking metric: its bootstrap interval. Drawn once."""

from typing import Any

from safety_text.bootstrap import draw_new_intervals
from safety_text.build import Build


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return draw_new_intervals(build, bands=dbt.ref("int_safety_text__curve_bands"))
