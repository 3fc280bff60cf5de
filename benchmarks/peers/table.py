"""The statistics of the term table in NumPy, shared by the peers."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import special, stats


def term_table(
    label: str, terms: pa.Array, a: NDArray[np.int64], c: NDArray[np.int64], sizes: tuple[int, int]
) -> pa.Table:
    """`a` and `c` count the positive and the negative reports with each term."""
    positives, negatives = sizes
    b, d, n = positives - a, negatives - c, positives + negatives
    cross = a * d.astype(float) - b * c.astype(float)
    chi_square = n * cross**2 / ((a + c) * (b + d).astype(float) * positives * negatives)
    p_value = special.erfc(np.sqrt(chi_square / 2))
    zero = (a == 0) | (c == 0)
    a_plus, c_plus = a + zero * positives / n, c + zero * negatives / n
    positive_share = a_plus / (positives * (1 + 2 * zero / n))
    negative_share = c_plus / (negatives * (1 + 2 * zero / n))
    risk = positive_share / negative_share
    factor = np.exp(
        special.ndtri(0.975)
        * np.sqrt((1 - positive_share) / a_plus + (1 - negative_share) / c_plus)
    )
    smoothed = (a + 1) / (positives + 1) / ((c + 1) / (negatives + 1))
    score = np.where(smoothed >= 1, smoothed, -1 / smoothed)
    return pa.table(
        {
            "label": pa.repeat(label, len(terms)),
            "term": terms,
            "n_words": pc.add(pc.count_substring(terms, " "), 1),
            "positives_with": a,
            "positives_without": b,
            "negatives_with": c,
            "negatives_without": d,
            "chi_square": chi_square,
            "p_value": p_value,
            "q_value": stats.false_discovery_control(p_value),
            "chi_square_rank": stats.rankdata(-chi_square, method="min"),
            "direction": pa.array(["negative", "none", "positive"]).take(
                np.sign(cross).astype(int) + 1
            ),
            "relative_risk": risk,
            "relative_risk_low": risk / factor,
            "relative_risk_high": risk * factor,
            "term_score": np.where(score * cross < 0, 0, score),
        }
    )
