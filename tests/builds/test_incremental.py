import pandas as pd

from ..support.samples import hospital
from ..support.warehouse import Warehouse, assert_same_rows, assert_same_snapshot

MARKER = "zyxwvut"
METHODS = ["relative_risk", "elastic_net", "ensemble"]
SCORES = "run --select +safety_text__report_scores +safety_text__predictions +safety_text__models"


def active_models(warehouse):
    return (
        warehouse.table("models")
        .query("status == 'active'")
        .set_index(["label", "method"])
        .model_id.sort_index()
    )


def test_a_night_of_changes_equals_a_fresh_build(warehouse, tmp_path):
    inputs = hospital(700)
    reports, labels = inputs["reports"], inputs["report_labels"]
    reports.loc[:5, "text"] += f" Seen with {MARKER}."
    reports.loc[:5, "person_id"] = "one person"
    warehouse.vars["methods"] = METHODS
    warehouse.load(**inputs).dbt("run")
    assert "int_safety_text__tokens" in warehouse.holding(MARKER)
    first = warehouse.snapshot()

    output = warehouse.dbt("run")
    assert "nothing to train" in output
    assert "nothing to score" in output
    assert_same_snapshot(first, warehouse.snapshot())

    new = hospital(730)["reports"].tail(30)
    output = warehouse.load(reports=pd.concat([reports, new])).dbt("run")
    assert "nothing to train" in output
    assert "scoring 30 documents" in output

    # A training report under a new id leaves its label's training set as it was.
    trained = warehouse.sql("from int_safety_text__train_documents order by document_id desc")
    renamed = {trained.document_id[0]: "renamed"}
    reports, labels = (rows.replace({"report_id": renamed}) for rows in (reports, labels))
    before = warehouse.table("unit_months")
    warehouse.load(reports=pd.concat([reports, new]), report_labels=labels)
    warehouse.dbt("run -s +safety_text__unit_months")
    assert_same_rows(before, warehouse.table("unit_months"))

    changed = pd.concat([reports.iloc[6:], new])
    changed.loc[50:60, "text"] = "Edited: the pump alarm failed. " + changed.text.loc[50:60]
    warehouse.load(reports=changed).dbt("run")
    fresh = Warehouse(tmp_path / "fresh").load(reports=changed, report_labels=labels)
    fresh.dbt("run", methods=METHODS)
    assert_same_snapshot(warehouse.snapshot(), fresh.snapshot(), skip=["models"])
    assert active_models(warehouse).equals(active_models(fresh))
    assert warehouse.holding(MARKER) == []


def test_models_are_kept_frozen_and_pinned(warehouse):
    inputs = hospital(700)
    warehouse.vars["methods"] = ["relative_risk", "elastic_net"]
    warehouse.load(**inputs).dbt(SCORES)
    first, first_scores = active_models(warehouse), warehouse.table("report_scores")

    labels = inputs["report_labels"]
    fewer = labels[(labels.label != "error") | (labels.index % 5 > 0)]
    warehouse.load(report_labels=fewer).dbt(SCORES)
    second = active_models(warehouse)
    assert second["technology"].equals(first["technology"])
    assert not set(second["error"]) & set(first["error"])

    output = warehouse.dbt(f"{SCORES} --full-refresh", pinned_models=list(first["error"]))
    assert "nothing to train" in output
    assert_same_rows(warehouse.table("report_scores"), first_scores)
    assert len(warehouse.table("models")) == 6

    # Freezing keeps what is in use, though newer models exist and the labels are gone.
    del warehouse.vars["report_labels"]
    warehouse.dbt(SCORES, freeze_models=True, allow_empty_inputs=True)
    assert_same_rows(warehouse.table("report_scores"), first_scores)
    assert len(warehouse.table("predictions")) == 2 * 700

    assert "which the registry does not hold" in warehouse.dbt(
        SCORES, pinned_models=["f00"], succeeds=False
    )
    warehouse.execute("update int_safety_text__registry set content = 'x'")
    assert "is damaged" in warehouse.dbt(
        f"{SCORES} --full-refresh", freeze_models=True, succeeds=False
    )


def test_too_many_labelled_reports_are_refused(warehouse):
    output = warehouse.load(**hospital(300)).dbt(SCORES, max_training_reports=100, succeeds=False)
    assert "over the limit of 100" in output
