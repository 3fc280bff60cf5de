"""What one build of a small hospital must hold."""

import hashlib

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import logit
from sklearn import metrics
from statsmodels.api import GLM, add_constant, families
from statsmodels.stats.proportion import proportion_confint

from ..support.samples import hospital
from ..support.warehouse import Warehouse, assert_same_rows, assert_same_snapshot

INPUTS = hospital()
SETTINGS = {
    "passthrough_columns": ["severity"],
    "method_settings": {"attention": {"epochs": 2}},
    "rich_term_counts": [5],
}


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.output = shared_warehouse.load(**INPUTS).dbt(**SETTINGS)
    return shared_warehouse


@pytest.fixture(scope="module")
def answered(built):
    return built.table("report_scores").merge(INPUTS["report_labels"])


def test_every_report_is_scored_by_every_method(built):
    sizes = built.table("report_scores").groupby(["label", "method"]).score.count()
    assert set(sizes) == {len(INPUTS["reports"])}
    assert {"relative_risk", "elastic_net", "xgboost"} <= set(sizes["error"].index)
    assert "training xgboost for technology (2 of 2), about" in built.output


def test_the_split_is_the_md5_of_the_person_or_else_the_text(built):
    reports = INPUTS["reports"].set_index("report_id")
    share = reports.person_id.fillna(reports.text).map(
        lambda key: int(hashlib.md5(key.encode()).hexdigest()[:15], 16) % 100
    )
    expected = pd.cut(share, [-1, 69, 79, 99], labels=["train", "validation", "test"])
    assert built.table("predictions").set_index("report_id").split.to_dict() == expected.to_dict()


def test_columns_pass_through(built):
    for name in ("report_scores", "predictions"):
        found = built.table(name).set_index("report_id").severity.to_dict()
        assert found == INPUTS["reports"].set_index("report_id").severity.to_dict()


def test_relative_risk_is_one_join_away(built):
    joined = built.sql("""
        select document_id as report_id, label, avg(term_score) as score
        from safety_text__document_terms join safety_text__term_scores using (term, n_words)
        where n_words = 1 group by all
    """)
    scores = built.table("report_scores").query("method == 'relative_risk'")
    assert_same_rows(scores[list(joined)], joined, 1e-8)


def test_metrics_equal_scikit_learn(built, answered):
    found = built.table("metrics").set_index(["label", "method", "split", "metric"]).sort_index()
    cutoffs = built.table("models").set_index("model_id").cutoff
    held_out = answered[answered.split != "train"].groupby(["label", "method", "split"])
    assert len(held_out) >= 12
    for key, rows in held_out:
        truth, flagged = rows.is_positive, rows.score >= cutoffs[rows.model_id.iloc[0]]
        expected = {
            "auroc": metrics.roc_auc_score(truth, rows.score),
            "average_precision": metrics.average_precision_score(truth, rows.score),
            "prevalence": truth.mean(),
            "sensitivity": metrics.recall_score(truth, flagged),
            "specificity": metrics.recall_score(~truth, ~flagged),
            "ppv": metrics.precision_score(truth, flagged, zero_division=np.nan),
            "npv": metrics.precision_score(~truth, ~flagged, zero_division=np.nan),
            "accuracy": metrics.accuracy_score(truth, flagged),
            "f1": metrics.f1_score(truth, flagged),
        }
        own = found.loc[key]
        assert_allclose(own.value[list(expected)], list(expected.values()), atol=1e-8)
        interval = proportion_confint((truth & flagged).sum(), truth.sum(), method="wilson")
        assert_allclose(own.loc["sensitivity", ["low", "high"]].astype(float), interval, atol=1e-9)


def test_predictions_are_calibrated_and_cut_off_on_validation(built, answered):
    for label, predicted in built.table("predictions").groupby("label"):
        method = predicted.method.iloc[0]
        scores = answered[(answered.label == label) & (answered.split == "validation")]
        rows = scores[scores.method == method].merge(predicted, on="report_id")
        assert (rows.known_label == rows.is_positive).all()

        n_yes, n_no = rows.is_positive.sum(), (~rows.is_positive).sum()
        targets = np.where(rows.is_positive, (n_yes + 1) / (n_yes + 2), 1 / (n_no + 2))
        line = add_constant(rows.score if method == "relative_risk" else logit(rows.score))
        platt = GLM(targets, line, families.Binomial()).fit()
        assert_allclose(rows.probability, platt.fittedvalues, atol=1e-6)

        best_f1 = max(metrics.f1_score(rows.is_positive, rows.score >= cut) for cut in rows.score)
        assert metrics.f1_score(rows.is_positive, rows.is_flagged) == pytest.approx(best_f1)


def test_predictions_come_from_the_ensemble_unless_another_wins_by_the_margin(built):
    quality = built.table("metrics").query(
        "metric == 'average_precision' and split == 'validation'"
    )
    quality["value"] += (0.02 + 0.5 / np.sqrt(quality.n_positive)) * (quality.method == "ensemble")
    best = (
        quality.sort_values(["value", "method"], ascending=[False, True]).groupby("label").first()
    )
    assert built.table("predictions").groupby("label").method.first().equals(best.method)


def test_public_tables_are_described_and_finite(built):
    for name, node in built.public_tables().items():
        columns = built.sql(f"describe safety_text__{name}").set_index("column_name").column_type
        assert set(columns.index) - {"severity"} == set(node["columns"]), name
        assert all(column["description"] for column in node["columns"].values()), name
        for column in columns.index[columns == "DOUBLE"]:
            assert built.sql(f"from safety_text__{name} where not isfinite({column})").empty


def test_every_model_waits_for_the_checks_of_settings_and_inputs(built):
    parents = built.manifest()["parent_map"]
    roots = {node for node, own in parents.items() if node.startswith("model.") and not own}
    assert roots == {"model.safety_text.stg_safety_text__settings"}


def test_row_order_and_threads_change_nothing(built, tmp_path):
    other = Warehouse(tmp_path)
    other.load(**{name: rows.sample(frac=1, random_state=1) for name, rows in INPUTS.items()})
    other.dbt("run --threads 1", **SETTINGS)
    assert_same_snapshot(built.snapshot(), other.snapshot())


def test_flipping_test_labels_changes_no_score(built, answered, tmp_path):
    labels = INPUTS["report_labels"].copy()
    labels["is_positive"] ^= labels.report_id.isin(answered.query("split == 'test'").report_id)
    other = Warehouse(tmp_path).load(reports=INPUTS["reports"], report_labels=labels)
    other.dbt("run", **SETTINGS)
    for name in ("term_scores", "report_scores", "predictions"):
        a, b = (w.table(name).drop(columns="known_label", errors="ignore") for w in (built, other))
        assert_same_rows(a, b, name=name)
    assert built.table("metrics").value.sum() != other.table("metrics").value.sum()
