"""One row per model: its cut-off, and the line from its scores to log-odds. Fitted once."""

from typing import Any

from safety_text.build import Build
from safety_text.calibration import calibrate_new_models


def model(dbt: Any, session: Any) -> Any:
    build = Build.start(dbt, session, dbt.ref("stg_safety_text__settings"))
    return calibrate_new_models(build, points=dbt.ref("int_safety_text__calibration_points"))
