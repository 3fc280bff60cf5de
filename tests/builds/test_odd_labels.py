"""Labels with ties, leaks, too few examples or no validation, side by side in one build."""

import pandas as pd
import pytest

QUOTED = "it's {{ odd }} \\ ${x}"


@pytest.fixture(scope="module")
def built(shared_warehouse):
    rows = [("train", f"common word{n % 3} t{n}", n % 3 == 0) for n in range(90)]
    # No word of these is known, so relative_risk gives them all one score.
    rows += [(s, f"{s}{n}", n < 5) for s in ("validation", "test") for n in range(100)]
    rows += [("test", "common word0 t0", True)]
    reports = pd.DataFrame(rows, columns=["split", "text", "is_positive"])
    reports["report_id"] = [f"{n:05}" for n in reports.index]
    labels = {
        QUOTED: reports,
        "rare": reports.assign(is_positive=reports.index < 2),
        "one_class": reports.assign(is_positive=False),
        "train_only": reports[reports.split == "train"],
    }
    answers = pd.concat(frame.assign(label=label) for label, frame in labels.items())
    shared_warehouse.load(reports=reports, report_labels=answers).dbt()
    return shared_warehouse


def test_a_constant_score_has_the_prevalence_as_its_average_precision(built):
    found = built.table("metrics").query("method == 'relative_risk' and split == 'test'")
    found = found.set_index("metric")
    assert found.value[["average_precision", "auroc"]].tolist() == pytest.approx([0.05, 0.5])
    assert pd.isna(found.value["npv"])


def test_a_held_out_text_that_stands_in_train_is_scored_but_not_measured(built):
    assert set(built.table("metrics").n_positive) == {5}
    assert "00290" in set(built.table("predictions").report_id)


def test_a_label_with_too_few_examples_is_skipped_with_its_reason(built):
    labels = built.table("labels").set_index("label")
    assert labels.status.to_dict() == {
        QUOTED: "ready",
        "rare": "skipped",
        "one_class": "skipped",
        "train_only": "uncalibrated",
    }
    assert "2 positive and 88 negative" in labels.reason["rare"]
    assert set(built.table("models").query("status == 'skipped'").label) == {"rare", "one_class"}
    assert set(built.table("report_scores").label) == {QUOTED, "train_only"}
    assert set(built.table("predictions").label) == {QUOTED}
