"""Cases, matches and windows, against plain loops over every case and control."""

import json

import numpy as np
import pandas as pd
import pytest

from ..support.cohort_rules import SELECT, Rules, check_cohort, mimic_demo, records
from ..support.stays import AS_OF, random_hospital, shuffled
from ..support.warehouse import DATA, Warehouse, assert_same_rows

BUILD = f"build {SELECT} +int_safety_text__windows --indirect-selection cautious"
NOW = pd.Timestamp(AS_OF)
DAY = pd.Timedelta(days=1)


def with_known_patient(inputs):
    """Add a patient in hospital now, with records on both sides of each rule of the features."""
    added = {
        "encounters": pd.DataFrame(
            [
                ("now", NOW - 2 * DAY, NOW + DAY, "inpatient"),
                ("recent", NOW - 700 * DAY, NOW - 699 * DAY, "Emergency"),
                ("medical", NOW - 300 * DAY, NOW - 299 * DAY, "ED"),
                ("old", NOW - 740 * DAY, NOW - 739 * DAY, "emergency"),
            ],
            columns=["encounter_id", "admitted_at", "discharged_at", "encounter_type"],
        ).assign(person_id="known", sex="X", birth_date=pd.Timestamp("1980-12-31")),
        "diagnoses": pd.DataFrame(
            [
                ("recent", "f20.9", "ICD10CM", None),
                ("old", "F20.9", None, None),
                ("medical", "296.2", "icd-10", None),
                ("now", "F41.1", "icd-10", NOW - DAY),
                ("now", "F32.9", "icd-10", None),
                ("now", "F33.0", "icd-10", NOW),
            ],
            columns=["encounter_id", "code", "code_system", "recorded_at"],
        ).astype({"recorded_at": "datetime64[ns]"}),
        "notes": pd.DataFrame(
            [
                ("k1", "Given Ativan. Denies depression.", NOW - DAY, "Nursing Note"),
                ("k2", "In withdrawal.", NOW - DAY, "Progress Note"),
                ("k3", "Anxious.", NOW, "Nursing Note"),
            ],
            columns=["note_id", "text", "written_at", "note_type"],
        ).assign(encounter_id="now"),
    }
    medications = pd.DataFrame(
        [("now", "SSRI", NOW - DAY), ("0-1", "antidepressant", NOW + 30 * DAY)],
        columns=["encounter_id", "drug_class", "given_at"],
    )
    joined = {name: pd.concat([inputs[name], rows]) for name, rows in added.items()}
    return inputs | joined | {"medications": medications}


INPUTS = with_known_patient(random_hospital(seed=1))


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.vars["as_of"] = AS_OF
    shared_warehouse.load(**INPUTS).dbt(BUILD)
    return shared_warehouse


def test_every_rule_holds_and_every_outcome_arises(built):
    outcomes = check_cohort(built, INPUTS)
    assert set(outcomes) == set(built.table("cohort_flow").step) - {"outside_study"} | {
        "all_taken",
        "none_eligible_at_index_time",
        "none_of_same_sex_and_age",
    }
    rare = built.sql("from int_safety_text__case_profiles where len(rare_codes) > 0")
    assert rare.event_id.nunique() > 50


def test_a_window_is_its_notes_in_order(built):
    rules = Rules(INPUTS)
    times = records(built.sql("from int_safety_text__index_times"))
    expected = {
        row.document_id: "\n\n".join(note.text for note in notes)
        for row in times
        if (notes := rules.window(row.encounter_id, row.index_at))
    }
    windows = built.sql("from int_safety_text__windows")
    assert dict(zip(windows.document_id, windows.text, strict=True)) == expected
    assert set(built.table("cohort").document_id) < set(expected)


def test_features_hold_only_what_was_known(built):
    features = built.sql("from int_safety_text__windows").set_index("document_id").features
    assert json.loads(features["current:now"]) == {
        "age": 44,
        "psychiatric_diagnosis": 1,
        "anxiety_disorder": 1,
        "antidepressant": 1,
        "psychiatric_emergency_visits": 1,
        "mentions_lorazepam": 1,
    }
    assert features.str.contains("antidepressant").sum() == 1


def test_balance(built):
    cohort = built.table("cohort")
    balance = built.table("match_balance").set_index(["variable", "level"])
    for variable in ("age", "n_codes", "n_notes", "hours_since_admission"):
        controls, cases = (group for _, group in cohort.groupby("is_case")[variable])
        difference = (cases.mean() - controls.mean()) / np.sqrt((cases.var() + controls.var()) / 2)
        found = balance.loc[variable, "mean"].standardised_difference
        assert found == pytest.approx(difference, abs=1e-9)
    assert (balance.loc["sex"].case_mean == balance.loc["sex"].control_mean).all()


def test_row_order_changes_nothing(built):
    names = ("cohort_events", "matches", "unmatched_cases", "cohort", "cohort_flow")
    before = {name: built.table(name) for name in names}
    built.load(**shuffled(INPUTS)).dbt(f"run --full-refresh {SELECT}")
    for name in names:
        assert_same_rows(before[name], built.table(name), name=name)


@pytest.mark.parametrize(
    ("seed", "without", "settings"),
    [
        (2, None, {"paper_controls": True, "study_start": "2024-12-23", "study_end": "2025-01-15"}),
        (3, "notes", {"controls_per_case": 3}),
    ],
)
def test_other_settings(warehouse, seed, without, settings):
    inputs = {name: table for name, table in random_hospital(seed).items() if name != without}
    warehouse.load(**inputs).dbt(f"run {SELECT}", as_of=AS_OF, **settings)
    assert check_cohort(warehouse, inputs, **settings)["all_taken"] > 0


@pytest.mark.skipif(not (DATA / "mimic_demo").exists(), reason="the real data sets are absent")
def test_mimic_demo(warehouse):
    inputs = mimic_demo()
    warehouse.load(**inputs).dbt(f"run {SELECT}")
    check_cohort(warehouse, inputs)
    assert warehouse.table("matches").shared_codes.max() > 3


def test_inputs_that_would_spoil_the_cohort_stop_the_build(tmp_path):
    inputs = INPUTS | {
        "reports": pd.DataFrame({"report_id": ["r"], "text": "Hit a nurse."}),
        "report_labels": pd.DataFrame({"report_id": ["r"], "label": "violence", "is_positive": 1}),
    }
    warehouse = Warehouse(tmp_path)
    for change, fix in [
        ({}, "set safety_text__event_label to another name"),
        ({"notes": INPUTS["notes"].drop(columns="note_type")}, "has no column note_type"),
    ]:
        warehouse.load(**inputs | change)
        assert fix in warehouse.dbt("run -s stg_safety_text__settings", succeeds=False)
