"""Data that no one would choose. Each build must end, and account for every row."""

import pandas as pd
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from ..support.samples import from_rows, hospital

AWKWARD = [
    "\0",
    "\U0001f48a",
    "\u202eשלום",
    "ألم",
    "{{ 1 / 0 }}",
    "{% raw",
    "'",
    '"',
    "\\",
    "%s",
    "*",
]
PIECES = st.sampled_from([*AWKWARD, " ", ". ", "\n", "rash", "<b>"]) | st.text(max_size=4)
TEXTS = st.lists(PIECES, min_size=1, max_size=12).map("".join)
QUICK = {"attention": {"epochs": 1, "networks": 1}, "xgboost": {"max_rounds": 20}}


def draw_texts(count):
    drawn = []

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(TEXTS)
    def keep(text):
        drawn.append(text)

    keep()
    return drawn


def test_odd_texts_labels_keywords_and_settings(warehouse):
    label = "".join(AWKWARD[1:])
    inputs, texts = hospital(300, ["error"]), [*draw_texts(200), "x" * 1_000_000, "x" * 1_000_001]
    odd = from_rows([(text, "rash" in text) for text in texts])
    reports = pd.concat([inputs["reports"][["report_id", "text"]], odd["reports"]])
    reports["it's {odd}"] = "kept"
    warehouse.load(
        reports=reports,
        report_labels=pd.concat([inputs["report_labels"], odd["report_labels"]]).assign(
            label=label
        ),
        keywords=pd.DataFrame({"label": label, "keyword": [*AWKWARD, *texts[:40], "rash"]}),
    ).dbt(method_settings=QUICK, passthrough_columns=["it's {odd}"])

    predictions = warehouse.table("predictions")
    excluded = warehouse.table("exclusions").query("input == 'reports'")
    assert len(predictions) + len(excluded) == len(reports)
    assert (excluded.reason == "text_too_long").sum() == 1
    assert predictions.probability.between(0, 1).all()
    assert set(predictions.label) == set(warehouse.table("keyword_hits").label) == {label}
    assert set(predictions["it's {odd}"]) == {"kept"}


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ([("fell", True)], "skipped"),
        ([("all the same", number % 2 == 0) for number in range(60)], "uncalibrated"),
    ],
    ids=["one row", "one text"],
)
def test_too_little_to_learn_from(warehouse, rows, status):
    warehouse.load(**from_rows(rows)).dbt("run", method_settings=QUICK)
    assert warehouse.table("labels").status.tolist() == [status]
    assert warehouse.table("report_scores").score.notna().all()
