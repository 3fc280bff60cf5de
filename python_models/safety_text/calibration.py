"""Platt scaling on validation scores."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .arrays import Floats
from .build import Build
from .engines import Frame

SCHEMA = pa.schema(
    {
        "model_id": pa.string(),
        "slope": pa.float64(),
        "intercept": pa.float64(),
        "cutoff": pa.float64(),
        "average_precision": pa.float64(),
    }
)

NEW_POINTS = "select * from {points} as points anti join {stored} as stored using (model_id)"


def calibrate_new_models(build: Build, points: Frame) -> Frame:
    engine = build.engine
    new = engine.fetch(engine.query(NEW_POINTS, points=points, stored=build.stored(SCHEMA)))
    rows = []
    for model_id in pc.unique(new["model_id"]):
        own = new.filter(pc.field("model_id") == model_id).sort_by("linear_score")
        slope, intercept = fit_line(
            *(own[name].to_numpy() for name in ("linear_score", "n_positive", "n_negative"))
        )
        rows.append(own.slice(0, 1).to_pylist()[0] | {"slope": slope, "intercept": intercept})
    return engine.frame(pa.Table.from_pylist(rows, SCHEMA))


def fit_line(scores: Floats, n_positive: Floats, n_negative: Floats) -> tuple[float, float]:
    """The slope and intercept that turn scores into log-odds."""
    # Most builds calibrate nothing, and need not wait for this import.
    from sklearn.linear_model import LogisticRegression

    # Platt's softened targets keep the slope finite when the classes are separated.
    yes = n_positive * (1 - 1 / (n_positive.sum() + 2)) + n_negative / (n_negative.sum() + 2)
    no = n_positive + n_negative - yes
    centre = scores.mean()
    line = LogisticRegression(C=1e8, solver="newton-cholesky", tol=1e-10).fit(
        np.tile(scores - centre, 2)[:, None],
        np.repeat([True, False], len(scores)),
        sample_weight=np.concatenate([yes, no]),
    )
    slope = float(line.coef_[0, 0])
    return slope, float(line.intercept_[0] - slope * centre)
