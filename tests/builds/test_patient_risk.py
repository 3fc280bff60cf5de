"""Models of windows and the daily list, on a hospital whose notes hold no signal."""

import json

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.preprocessing import StandardScaler

from benchmarks.quiet_hospital import AS_OF, make_quiet_hospital

from ..support.cohort_rules import Rules

INPUTS = make_quiet_hospital(4000)
ANSWERS = pd.concat(
    [
        "case:" + INPUTS["events"][["event_id"]].set_axis(["document_id"], axis=1),
        "control:" + INPUTS["encounters"][["encounter_id"]].set_axis(["document_id"], axis=1),
    ]
).assign(document_type="window", label="assault", method="psychiatrist")
ANSWERS["score"] = np.random.default_rng(0).integers(2, size=len(ANSWERS))
# The last patient has just come in, and the others' notes run on past this time.
NOW = INPUTS["encounters"].admitted_at.loc[lambda at: at < AS_OF - pd.Timedelta(days=1)].max()
EVENT_RATE = 0.002
TEXT_METHODS = ["relative_risk", "elastic_net", "log_count_ratio", "xgboost"]


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(**INPUTS, outside_scores=ANSWERS).dbt(
        "build -s +safety_text__patient_risk +safety_text__metrics +safety_text__metric_slices"
        " --indirect-selection cautious",
        methods=TEXT_METHODS,
        as_of=str(NOW),
        controls_per_case=2,
        encounter_columns=["language"],
        event_label="assault",
        event_rate=EVENT_RATE,
    )
    return shared_warehouse


@pytest.fixture(scope="module")
def structured(built):
    return built.sql("""
        select document_id, cohort.split, is_case, sex, age, encounter_id, features, score
        from safety_text__cohort as cohort
        join int_safety_text__windows using (document_id)
        semi join int_safety_text__examples using (document_id)
        join int_safety_text__scores using (document_id)
        join safety_text__models using (model_id)
        where method = 'structured'
    """)


def measured(built, metric):
    rows = built.table("metrics").query("split == 'test'")
    return rows[rows.metric == metric].set_index("method")


def test_no_text_model_finds_a_signal(built):
    aurocs = measured(built, "auroc").loc[TEXT_METHODS]
    assert aurocs.n_positive.min() > 200
    # Three standard errors.
    assert_allclose(aurocs.value, 0.5, atol=0.07)


def test_baselines_stand_beside_the_models(built, structured):
    rows = structured.query("split == 'test'").drop(columns="score").merge(ANSWERS)
    f1 = measured(built, "f1").value
    assert f1["always_yes"] == pytest.approx(f1_score(rows.is_case, np.ones(len(rows))))
    assert f1["psychiatrist"] == pytest.approx(f1_score(rows.is_case, rows.score))


def test_structured_is_a_ridge_regression_on_standardised_features(built, structured):
    features = pd.DataFrame(map(json.loads, structured.features)).fillna(0)
    is_train = structured.split == "train"
    scaled = StandardScaler().fit(features[is_train]).transform(features)
    answers = structured.is_case[is_train]
    details = json.loads(built.table("models").set_index("method").details["structured"])
    reference = LogisticRegression(
        C=details["inverse_penalty"], class_weight={1: ((~answers).sum() / answers.sum()) ** 0.25}
    ).fit(scaled[is_train], answers.astype(int))
    assert len(details["weights"]) > 5
    assert_allclose(structured.score, reference.predict_proba(scaled)[:, 1], atol=0.01)


def test_slices(built, structured):
    rows = structured.query("split == 'test'").merge(
        INPUTS["encounters"][["encounter_id", "language"]]
    )
    rows["age_band"] = pd.cut(rows.age, [17, 39, 64, 200], labels=["18-39", "40-64", "65+"])
    slices = built.table("metric_slices").query("method == 'structured' and metric == 'auroc'")
    for column in ("sex", "age_band", "language"):
        expected = {
            value: roc_auc_score(group.is_case, group.score)
            for value, group in rows.groupby(column, observed=True)
        }
        found = slices[slices.slice_type == column].set_index("slice").value.to_dict()
        assert found == pytest.approx(expected)


def test_the_list_is_everyone_in_hospital_with_their_latest_notes(built):
    stays = INPUTS["encounters"]
    present = stays[(stays.admitted_at <= NOW) & ~(stays.discharged_at <= NOW)]
    listed = built.table("patient_risk")
    assert sorted(listed.encounter_id) == sorted(present.encounter_id)
    assert set(listed.status) == {"scored", "no_notes"}
    assert listed.is_monitored.any()
    assert_allclose(
        listed.risk_rank.astype(float), listed.score.rank(method="min", ascending=False)
    )

    rules = Rules(INPUTS)
    factors = built.table("risk_factors").query("not is_negated")
    for row in listed.fillna({"authors": "", "risk_factors": ""}).itertuples():
        notes = rules.window(row.encounter_id, NOW)
        assert (row.n_notes, row.status == "scored") == (len(notes), bool(notes))
        assert row.authors == ", ".join(sorted({note.author_id for note in notes}))
        text = " ".join(note.text for note in rules.window(row.encounter_id, NOW, any_type=True))
        terms = ("sitter", "1:1", "detained", "against medical advice")
        assert row.is_monitored == any(term in text.lower() for term in terms)
        counts = factors[factors.note_id.isin([n.note_id for n in notes])].category.value_counts()
        ordered = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
        assert row.risk_factors == ", ".join(f"{c.replace('_', ' ')} ({n})" for c, n in ordered)


def test_a_probability_is_corrected_to_the_event_rate(built, structured):
    rows = built.sql("""
        select listed.probability, matched.probability as in_cohort
        from safety_text__patient_risk as listed
        join int_safety_text__predictions as matched using (document_id)
    """)
    share = structured.query("split == 'validation'").is_case.mean()
    expected = expit(logit(rows.in_cohort) - logit(share) + logit(EVENT_RATE))
    assert len(rows) > 20
    assert_allclose(rows.probability, expected)
