import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from safety_text.logistic import fit_logistic


@pytest.mark.parametrize("l1_ratio", [0, 0.2, 1])
def test_the_fit_equals_scikit_learns(l1_ratio):
    rng = np.random.default_rng(0)
    features = sparse.random(400, 60, density=0.1, format="csr", rng=rng)
    answers = features @ rng.normal(0, 3, 60) + rng.logistic(size=400) > 1
    weights = np.where(answers, 2.0, 1.0)
    peer = LogisticRegression(C=2, l1_ratio=l1_ratio, solver="saga", tol=1e-10, max_iter=10**5)
    # The sparse form of SAGA damps the intercept's steps, and converges far more slowly.
    peer.fit(features.toarray(), answers, weights)

    ours = fit_logistic(features, answers, weights, 2, l1_ratio, tolerance=1e-15)
    assert_allclose(ours, [*peer.coef_[0], *peer.intercept_], atol=1e-5)
