import pandas as pd
import pytest

from ..support.reference import check_term_scores
from ..support.warehouse import DATA

# Average precision on test of scikit-learn's logistic regression, XGBoost and the paper's formula.
PEERS = {
    "allergic_reaction": {"elastic_net": 0.870, "xgboost": 0.864, "relative_risk": 0.807},
    "error": {"elastic_net": 0.894, "xgboost": 0.879, "relative_risk": 0.822},
    "serious": {"elastic_net": 0.856, "xgboost": 0.854, "relative_risk": 0.744},
}


@pytest.mark.skipif(not (DATA / "vaers").exists(), reason="the real data sets are absent")
def test_vaers_counts_are_exact_and_scores_keep_up_with_the_peers(warehouse):
    paths = {name: DATA / "vaers" / f"{name}.parquet" for name in ("reports", "report_labels")}
    warehouse.vars = {name: str(path) for name, path in paths.items()}
    warehouse.dbt(methods=list(PEERS["error"]))

    check_term_scores(warehouse, *map(pd.read_parquet, paths.values()))
    found = warehouse.table("metrics").query("metric == 'average_precision' and split == 'test'")
    assert len(found) == 9
    for row in found.itertuples():
        assert row.value >= PEERS[row.label][row.method] - 0.01, (row.label, row.method)
