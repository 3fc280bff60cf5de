"""Intervals, curves, slices and comparisons, against other libraries."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn import metrics

from ..support.samples import hospital

LABEL = "allergic_reaction"
INPUTS = hospital(3000, [LABEL])
ANSWERS = INPUTS["report_labels"][["report_id", "label", "is_positive"]]
SECOND = ANSWERS.head(300).assign(is_positive=lambda rows: rows.is_positive ^ (rows.index % 9 == 0))
OUTSIDE = pd.DataFrame(
    {
        "document_type": "report",
        "document_id": ANSWERS.report_id,
        "label": LABEL,
        "method": "nurses",
        "score": ANSWERS.is_positive + np.random.default_rng(0).normal(size=len(ANSWERS)),
    }
)


@pytest.fixture(scope="module")
def built(shared_warehouse):
    labels = pd.concat(
        [
            ANSWERS.assign(source="office", labelled_at="2025-02-01"),
            SECOND.assign(source="ward", labelled_at="2025-01-01"),
        ]
    )
    keywords = pd.DataFrame({"label": LABEL, "keyword": ["allerg*", "hive*", "rash"]})
    shared_warehouse.load(
        reports=INPUTS["reports"], report_labels=labels, keywords=keywords, outside_scores=OUTSIDE
    ).dbt(
        methods=["keywords", "elastic_net", "feed_forward"],
        passthrough_columns=["severity"],
        cross_validation_folds=3,
        sentence_sweep=True,
        rich_term_counts=[2, 40],
    )
    return shared_warehouse


@pytest.fixture(scope="module")
def held_out(built):
    """Test reports, with a column for each method's score."""
    scores = built.table("report_scores").pivot(index="report_id", columns="method", values="score")
    examples = built.sql("""
        select document_id as report_id, is_positive from int_safety_text__examples
        where split = 'test'
    """)
    rows = examples.join(scores, on="report_id").merge(INPUTS["reports"])
    rows["nurses"] = rows.report_id.map(OUTSIDE.set_index("document_id").score)
    return rows.assign(chosen=rows[built.table("predictions").method[0]])


@pytest.mark.parametrize("method", ["elastic_net", "nurses"])
def test_intervals_agree_with_scipys_bootstrap(built, held_out, method):
    found = built.table("metrics").query("split == 'test' and method == @method")
    found = found.set_index("metric")
    for name, measure in [
        ("auroc", metrics.roc_auc_score),
        ("average_precision", metrics.average_precision_score),
    ]:
        data = (held_out.is_positive.to_numpy(), held_out[method].to_numpy())
        drawn = stats.bootstrap(
            data, measure, paired=True, n_resamples=600, method="percentile", rng=0
        )
        assert found.value[name] == pytest.approx(measure(*data))
        assert_allclose([found.low[name], found.high[name]], drawn.confidence_interval, atol=0.025)
    top = held_out.nlargest(50, method)
    assert found.value["precision_at_50"] == pytest.approx(top.is_positive.mean())


def test_each_threshold_is_a_point_of_both_curves(built, held_out):
    points = built.table("thresholds").query("split == 'test' and method == 'elastic_net'")
    assert points.band_reports.sum() == len(held_out)
    for point in points.itertuples():
        truth, flagged = held_out.is_positive, held_out.elastic_net >= point.threshold
        assert point.sensitivity == pytest.approx(flagged[truth].mean())
        assert point.false_positive_rate == pytest.approx(flagged[~truth].mean())
        assert point.ppv == pytest.approx(truth[flagged].mean())


def test_slices_are_measured_like_the_whole(built, held_out):
    method = built.table("predictions").method[0]
    found = built.table("metric_slices").query(f"metric == 'auroc' and method == '{method}'")
    found = found.set_index(["slice_type", "slice"]).value
    slices = {
        "period": held_out.reported_at.dt.year.astype(str),
        "unit": held_out.unit,
        "severity": held_out.severity,
        "keywords": np.where(held_out.keywords > 0, "any", "none"),
    }
    for slice_type, values in slices.items():
        mixed = [(n, rows) for n, rows in held_out.groupby(values) if rows.is_positive.std() > 0]
        assert mixed, slice_type
        for name, rows in mixed:
            expected = metrics.roc_auc_score(rows.is_positive, rows.chosen)
            assert found[slice_type, str(name)] == pytest.approx(expected)
    assert_allclose(
        found["fold"], metrics.roc_auc_score(held_out.is_positive, held_out.chosen), 0.15
    )


def test_folds_share_out_the_train_rows(built):
    folds = built.table("metric_slices").query("slice_type == 'fold' and metric == 'auroc'")
    assert set(folds.groupby("method").size()) == {3}
    assert set(folds.groupby("method").n_positive.sum()) == {
        built.table("labels").train_positives[0]
    }


def test_the_model_is_compared_with_keyword_search(built, held_out):
    found = built.table("keyword_comparison").query("split == 'test'").set_index("approach")
    truth, by_keyword = held_out.is_positive, held_out.keywords > 0
    level = held_out.chosen[truth].nlargest((truth & by_keyword).sum()).min()
    for approach, picked in [
        ("keywords", by_keyword),
        ("model_same_cases", held_out.chosen >= level),
    ]:
        row = found.loc[approach]
        assert row.cases_found == (picked & truth).sum()
        assert row.false_alarms == (picked & ~truth).sum()
        assert row.extra_cases == (picked & truth & ~by_keyword).sum()
        assert row.fall_in_reports == pytest.approx(1 - picked.sum() / by_keyword.sum())


def test_cases_are_broken_down_and_sources_compared(built):
    cases = ANSWERS[ANSWERS.is_positive].merge(INPUTS["reports"])
    found = built.table("case_breakdown").set_index(["dimension", "value"]).n_cases
    assert (
        found["severity"].to_dict() == cases.severity.fillna("(unknown)").value_counts().to_dict()
    )
    assert found["keyword", "hive*"] > 0
    kappa = metrics.cohen_kappa_score(ANSWERS.head(300).is_positive, SECOND.is_positive)
    assert built.table("label_agreement").kappa.tolist() == pytest.approx([kappa])


def test_the_sweep_tries_every_size_for_each_learner(built):
    sweep = built.table("sentence_sweep")
    assert set(sweep.method) == {"elastic_net", "feed_forward"}
    for _, own in sweep.sort_values("n_terms").groupby("method"):
        assert (len(own), own.is_used.sum()) == (3, 1)
        assert own.n_features.is_monotonic_increasing
