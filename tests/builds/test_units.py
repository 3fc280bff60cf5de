"""Unit scores and the paper's validation, against SciPy and scikit-learn."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn import metrics

from ..support.samples import hospital
from ..support.warehouse import ROOT

INPUTS = hospital(2500)
# A unit of one report, and reports of no unit.
INPUTS["reports"].loc[:3, "unit"] = ["Annex", None, "Small", "Small"]
UNITS = pd.read_csv(ROOT / "seeds" / "demo" / "safety_text__demo_units.csv")
UNITS.loc[UNITS.unit == "ED", "staff_count"] = 0


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(**INPUTS, units=UNITS).dbt(
        "run -s +models/units +models/monitoring +safety_text__report_scores"
        " safety_text__sentences",
        methods=["relative_risk"],
        min_unit_reports=10,
        label_weights={"error": 3, "technology": 1},
    )
    return shared_warehouse


@pytest.fixture(scope="module")
def ranked(built):
    return built.sql("""
        select ranked.* rename (document_id as report_id), unit, documents.split, is_positive
        from int_safety_text__ranked_reports as ranked
        join int_safety_text__documents as documents using (document_id)
        left join int_safety_text__answers using (document_id, label)
    """)


@pytest.fixture(scope="module")
def errors(built, ranked):
    probabilities = built.table("predictions")[["report_id", "label", "probability"]]
    return ranked[ranked.label == "error"].merge(probabilities)


@pytest.fixture(scope="module")
def measured(built, errors):
    kept = built.sql("select document_id from int_safety_text__examples where label = 'error'")
    rows = errors[errors.report_id.isin(kept.document_id) & (errors.split != "train")]
    return rows.astype({"is_positive": bool})


def test_a_training_report_is_scored_as_if_it_were_not_labelled(built, errors):
    sentences = built.table("sentences").groupby("document_id").sentence
    words = sentences.agg(lambda own: set(" ".join(own).split()))
    known = set(built.table("term_scores").query("label == 'error'").term)
    train = errors[errors.is_training].set_index("report_id")
    for report_id in train.index[:40]:
        others = train.is_positive.drop(report_id).astype(bool)
        other_words, scores = words[others.index], []
        for word in words[report_id] & known:
            holds = np.array([word in own for own in other_words])
            a, c = (holds & others).sum(), (holds & ~others).sum()
            risk = ((a + 1) / (others.sum() + 1)) / ((c + 1) / ((~others).sum() + 1))
            score = risk if risk >= 1 else -1 / risk
            if a + c >= 5:
                scores.append(0 if score * (a / others.sum() - c / (~others).sum()) < 0 else score)
        assert train.score[report_id] == pytest.approx(np.mean(scores), abs=1e-8)


def test_every_other_report_keeps_its_relative_risk_score(built, errors):
    both = errors[~errors.is_training].merge(
        built.table("report_scores"), on=["report_id", "label"]
    )
    assert len(both) > 1000
    assert_allclose(both.score_x, both.score_y, atol=1e-9)


def test_unit_scores(built, errors):
    found = built.table("unit_scores").query("label == 'error'").set_index("unit")
    assert set(found.index) == {*UNITS.unit, "Annex", "Small"}
    staff = UNITS.set_index("unit").staff_count.replace(0, np.nan)
    for unit, own in errors.groupby("unit"):
        n, mean, row = len(own), own.score.mean(), found.loc[unit]
        interval = stats.t.interval(0.95, n - 1, mean, own.score.sem())
        answers = own.is_positive.astype(float)
        expected = {
            "n_reports": n,
            "mean_score": mean,
            "mean_score_low": interval[0],
            "mean_score_high": interval[1],
            "score_per_staff": own.score.sum() / staff.get(unit, np.nan),
            "reviewed_share": answers.mean(),
            "predicted_share": own.probability[~own.is_training].mean(),
            "estimated_share": answers.fillna(own.probability).mean(),
        }
        assert_allclose(row[list(expected)].astype(float), list(expected.values()), atol=1e-7)


def test_the_combined_score_weighs_percentiles(built, ranked, errors):
    train = errors.score[errors.is_training]
    assert_allclose(errors.percentile, stats.percentileofscore(train, errors.score, "mean"))
    wide = ranked.pivot(index="report_id", columns="label", values="percentile")
    assert_allclose(wide.combined, 0.75 * wide.error + 0.25 * wide.technology, atol=1e-8)
    for table in ("unit_scores", "unit_months"):
        sizes = built.table(table).groupby("label").size()
        assert sizes["combined"] == sizes["error"]


def test_a_misspelt_weight_stops_the_build(built):
    command = "run -s int_safety_text__ranked_reports"
    output = built.dbt(command, label_weights={"eror": 1}, succeeds=False)
    assert "eror is not a label for safety_text__label_weights" in output


def test_the_funnel_allows_for_true_differences(built, errors):
    wards = errors[errors.unit.isin(UNITS.unit[UNITS.peer_group == "ward"])]
    units = wards.groupby("unit").percentile.agg(["size", "mean", "var"])
    weights = units["size"] / np.average(units["var"], weights=units["size"] - 1)
    z = (units["mean"] - wards.percentile.mean()) * np.sqrt(weights)
    excess = (z.clip(*z.quantile([0.1, 0.9])) ** 2).sum() / 0.6787 - (len(z) - 1)
    between = excess / (weights.sum() - (weights**2).sum() / weights.sum())
    assert between > 0

    found = built.table("unit_scores").query("label == 'error'").set_index("unit")
    for column, share in {"funnel_low_95": 0.025, "funnel_high_998": 0.999}.items():
        limits = stats.norm.ppf(share, wards.percentile.mean(), np.sqrt(1 / weights + between))
        assert_allclose(found[column][units.index], limits)
    assert np.isnan(found.funnel_centre["Annex"])


def test_score_validation(built, measured):
    found = built.table("score_validation").query("label == 'error'").set_index("split")
    validation = measured[measured.split == "validation"]
    false, true, cutoffs = metrics.roc_curve(validation.is_positive, validation.score)
    cutoff = cutoffs[np.argmax((true - false).round(12))]
    for split, own in measured.groupby("split"):
        yes, no = own.score[own.is_positive], own.score[~own.is_positive]
        test = stats.mannwhitneyu(yes, no, method="asymptotic")
        expected = {
            "rank_sum_u": test.statistic,
            "p_value": test.pvalue,
            "cliffs_delta": np.sign(np.subtract.outer(yes.to_numpy(), no.to_numpy())).mean(),
            "cutoff": cutoff,
            "accuracy": metrics.accuracy_score(own.is_positive, own.score >= cutoff),
            "recall": metrics.recall_score(own.is_positive, own.score >= cutoff),
            "precision": metrics.precision_score(own.is_positive, own.score >= cutoff),
            "f_score": metrics.f1_score(own.is_positive, own.score >= cutoff),
        }
        for name, share in {"q1": 0.25, "median": 0.5, "q3": 0.75}.items():
            expected[f"positive_{name}"] = yes.quantile(share)
            expected[f"negative_{name}"] = no.quantile(share)
        row = found.loc[split, list(expected)].astype(float)
        assert_allclose(row, list(expected.values()), rtol=1e-8)


def test_unit_validation(built, measured):
    units = (
        measured[measured.split == "test"]
        .groupby("unit")
        .agg(
            n=("score", "size"),
            share=("is_positive", "mean"),
            mean_score=("score", "mean"),
            mean_percentile=("percentile", "mean"),
            predicted_share=("probability", "mean"),
        )
    )
    units = units[units.n >= 10].join(UNITS.set_index("unit"))
    units["score_per_staff"] = units.mean_score * units.n / units.staff_count.replace(0, np.nan)
    found = built.table("unit_validation").query("label == 'error' and split == 'test'")
    assert len(found) == 4 * 4
    for row in found.itertuples():
        own = units if row.peer_group == "(all)" else units[units.peer_group == row.peer_group]
        own = own.dropna(subset=row.measure)
        test = stats.pearsonr(own[row.measure], own.share)
        assert row.n_units == len(own)
        assert_allclose(row.pearson_r, test.statistic if len(own) > 2 else np.nan, atol=1e-8)
        interval = test.confidence_interval() if len(own) > 3 else [np.nan] * 2
        assert_allclose([row.pearson_r_low, row.pearson_r_high], interval, atol=1e-8)
        if row.measure == "predicted_share":
            error = metrics.mean_absolute_error(own.share, own.predicted_share)
            assert row.mean_absolute_error == pytest.approx(error)


def test_score_spread(built, errors):
    found = built.table("score_spread").query("label == 'error'").set_index(["level", "unit_size"])
    units = errors.groupby("unit").score.agg(["size", "mean"])
    words = built.table("term_scores").query("label == 'error' and n_words == 1")
    for key, scores in {
        ("term", "(all)"): words.term_score,
        ("report", "(all)"): errors.score,
        ("unit", "(all)"): units["mean"],
        ("unit", "100-999"): units["mean"][units["size"] >= 100],
    }.items():
        row = found.loc[key, ["n_scores", "mean", "sd", "q1", "median", "q3"]].astype(float)
        assert_allclose(row, scores.describe().drop(["min", "max"]), atol=1e-8)
