"""95% bootstrap intervals for AUROC and average precision."""

from itertools import pairwise

import numpy as np
import pyarrow as pa

from .arrays import Floats, Integers
from .build import Build
from .engines import Frame

DRAWS = 2000

# Distances from the estimate, which SQL knows more exactly than the bands do.
SCHEMA = pa.schema(
    {"bands_id": pa.string(), "metric": pa.string(), "below": pa.float64(), "above": pa.float64()}
)

NEW_BANDS = """
    select distinct bands_id, band, n_positive, n_negative
    from {bands} as bands anti join {stored} as stored using (bands_id)
"""


def draw_new_intervals(build: Build, bands: Frame) -> Frame:
    engine = build.engine
    new = engine.fetch(engine.query(NEW_BANDS, bands=bands, stored=build.stored(SCHEMA)))
    new = new.sort_by([("bands_id", "ascending"), ("band", "ascending")])
    ids, starts = np.unique(new["bands_id"].to_numpy(), return_index=True)
    counts = np.stack([new["n_positive"].to_numpy(), new["n_negative"].to_numpy()])
    rows = [
        {"bands_id": bands_id, "metric": metric, "below": below, "above": above}
        for bands_id, (start, end) in zip(ids, pairwise([*starts, new.num_rows]), strict=True)
        for metric, (below, above) in intervals(counts[:, start:end]).items()
    ]
    return engine.frame(pa.Table.from_pylist(rows, SCHEMA))


def intervals(counts: Integers) -> dict[str, Floats]:
    """`counts` is (positive or negative, band), with the highest scores first."""
    # Drawing the counts of the bands is drawing reports with replacement, only quicker.
    drawn = np.zeros((DRAWS, *counts.shape), np.int64)
    shares = counts[counts > 0] / counts.sum()
    drawn[:, counts > 0] = np.random.default_rng(0).multinomial(counts.sum(), shares, DRAWS)
    estimates, draws = _measure(counts[None]), _measure(drawn[drawn.sum(axis=2).min(axis=1) > 0])
    return {name: np.percentile(draws[name], [2.5, 97.5]) - estimates[name] for name in draws}


def _measure(counts: Integers) -> dict[str, Floats]:
    yes, no = counts[:, 0], counts[:, 1]
    found, wrong = yes.cumsum(axis=1), no.cumsum(axis=1)
    positives, negatives = found[:, -1], wrong[:, -1]
    return {
        "auroc": 1 - (yes * (wrong - no / 2)).sum(axis=1) / positives / negatives,
        "average_precision": (yes * found / np.maximum(found + wrong, 1)).sum(axis=1) / positives,
    }
