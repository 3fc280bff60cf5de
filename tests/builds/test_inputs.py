import pandas as pd
import pytest

from ..support.samples import hospital
from ..support.warehouse import assert_same_rows

STAGING = "build --select +safety_text__exclusions +int_safety_text__answers resource_type:seed"
GOOD = hospital(50)


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(**GOOD).dbt(STAGING)
    return shared_warehouse


def test_bad_rows_are_listed_with_their_reasons(warehouse):
    reports = pd.DataFrame(
        [
            ("007", "fine", "2024-01-02", " Train"),
            ("twice", "sent twice", None, None),
            ("twice", "sent twice", None, None),
            (None, "no id", None, None),
            (" ", "no id", None, None),
            ("null", None, None, None),
            ("blank", " \n\u00a0", None, None),
            ("long", "x" * 1_000_001, None, None),
            ("split", "text", None, "dev"),
            ("date", "text", "secret", None),
            ("japanese", "患者が転倒して頭部を打撲した。", None, None),
        ],
        columns=["Report_ID", "TEXT", "reported_at", "split"],
    )
    labels = pd.DataFrame(
        [
            ("007", "latest", "no", "2024-01-01"),
            ("007", "latest", "Yes", "2024-02-01"),
            ("007", "latest", "0", None),
            ("007", "disputed", "TRUE", None),
            ("007", "disputed", "false", None),
            ("twice", "copied", "1.0", None),
            ("twice", "copied", "y", None),
            ("twice", "odd", "secret", None),
            ("twice", None, "1", None),
            ("7", "latest", "1", None),
            ("blank", "latest", "1", None),
        ],
        columns=["report_id", "label", "is_positive", "labelled_at"],
    )
    output = warehouse.load(reports=reports, report_labels=labels).dbt(STAGING)
    assert "WARN 16 safety_text__rows_were_excluded" in output
    assert "secret" not in output

    excluded = warehouse.table("exclusions").groupby(["input", "reason"]).size()
    assert excluded["reports"].to_dict() == {
        "duplicate": 1,
        "no_report_id": 2,
        "no_text": 2,
        "text_too_long": 1,
        "unknown_split": 1,
        "unreadable_date": 1,
        "japanese_is_off: install dbt-safety-text[ja] and set safety_text__japanese": 1,
    }
    assert excluded["report_labels"].to_dict() == {
        "duplicate": 1,
        "excluded_report": 1,
        "labels_disagree": 2,
        "no_label": 1,
        "not_yes_or_no": 1,
        "superseded": 2,
        "unknown_report": 1,
    }
    answers = warehouse.sql("select document_id, label, is_positive from int_safety_text__answers")
    assert sorted(answers.to_numpy().tolist()) == [
        ["007", "latest", True],
        ["twice", "copied", True],
    ]
    assert len(warehouse.sql("from int_safety_text__documents")) + excluded["reports"].sum() == len(
        reports
    )
    assert len(answers) + excluded["report_labels"].sum() == len(labels)


@pytest.mark.parametrize(
    ("reports", "settings", "message"),
    [
        (GOOD["reports"].drop(columns="text"), {}, "safety_text__reports has no column text"),
        (GOOD["reports"].assign(report_id="007"), {}, "different rows under one"),
        (GOOD["reports"].head(0), {}, "had rows in the last build and has none now"),
        (None, {"min_report": 3}, "safety_text__min_report is not a safety_text var"),
        (None, {"min_reports": "five"}, "set it to a whole number of 1 or more"),
        (None, {"methods": ["svm"]}, "svm is not a method"),
        (None, {"method_settings": {"xgboost": {"depth": 2}}}, "depth is not a setting"),
        (None, {"method_settings": {"elastic_net": {"inverse_penalties": [0]}}}, "numbers over 0"),
        (None, {"passthrough_columns": ["harm"]}, "has no column harm"),
        (None, {"report_labels": "labels.xml"}, "is not a file that can be read"),
        (None, {"report_labels": "absent.parquet"}, "absent.parquet"),
        (None, {"reports": None}, "no reports are given"),
        (None, {"reports": None, "report_labels": None}, "would build the demo over real data"),
    ],
)
def test_a_broken_input_stops_the_build_and_costs_nothing(
    built, tmp_path, reports, settings, message
):
    if reports is not None:
        reports.to_parquet(tmp_path / "broken.parquet")
        settings = {"reports": str(tmp_path / "broken.parquet")}
    relations, before = built.relations(), built.sql("from int_safety_text__texts")
    assert message in built.dbt(succeeds=False, **settings)
    assert set(relations) <= set(built.relations())
    assert not [name for name in built.relations() if "demo" in name]
    assert_same_rows(built.sql("from int_safety_text__texts"), before)


def test_narrative_in_a_shifted_row_is_not_shown(warehouse):
    shifted = [("secret fell", "secret fell", None), ("秘密さんが転倒", "secret fell", None)]
    labels = pd.DataFrame(shifted, columns=["report_id", "label", "is_positive"])
    warehouse.load(reports=GOOD["reports"], report_labels=labels).dbt(STAGING)
    excluded = warehouse.table("exclusions")
    assert len(excluded) == 2
    assert excluded[["row_id", "label"]].isna().all(axis=None)


def test_an_empty_build_does_not_clear_real_data(built):
    assert "(--empty)" in built.dbt("build --empty", succeeds=False)


def test_no_rows_at_all_builds(warehouse):
    warehouse.load(**{name: rows.head(0) for name, rows in GOOD.items()}).dbt()
    assert all(rows.empty for rows in warehouse.snapshot().values())
