"""Spark must build what DuckDB builds."""

import pandas as pd
import pytest

from ..support.samples import hospital
from ..support.text_cases import case_reports, wrong_cases
from ..support.warehouse import DATA, assert_same_rows

MARKER = "zyxwvut"
SCORES = "+safety_text__metrics +safety_text__predictions +safety_text__report_scores"
# Which words come first in evidence can turn on a network's last digit.
QUOTING = ("evidence", "evidence_words", "review_queue")


def descendants(children, node):
    found, waiting = set(), [node]
    while waiting:
        new = set(children[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def assert_engines_agree(spark, warehouse):
    """Every public table in the manifest that was built, so that a new one cannot be missed."""
    assert spark.public_tables().keys() == warehouse.public_tables().keys()
    children, built = warehouse.manifest()["child_map"], warehouse.relations()
    # A network's float32 sums depend on its batch, and what comes from its scores inherits that.
    inexact = descendants(children, "model.safety_text.int_safety_text__learner_scores")
    for name, node in warehouse.public_tables().items():
        if node["name"] in built:
            a, b = (w.table(name) for w in (warehouse, spark))
            a, b = (rows.drop(columns="trained_at", errors="ignore") for rows in (a, b))
            tolerance = 1e-5 if node["unique_id"] in inexact else 1e-9
            assert_same_rows(a, b, tolerance, name, slack=0.01 * (name in QUOTING))


def test_the_demo(spark, warehouse):
    for engine in (warehouse, spark):
        engine.dbt()
    assert_engines_agree(spark, warehouse)
    assert_same_rows(warehouse.table("demo_reports"), spark.table("demo_reports"))


def test_odd_text_edits_deletions_and_a_failed_build(spark, warehouse):
    inputs = hospital(500)
    reports = pd.concat([inputs["reports"], case_reports()], ignore_index=True)
    reports.loc[:1, "text"] += f" Seen with {MARKER}."
    reports.loc[2:9, "report_id"] += "\u00a0"
    reports = pd.concat([reports, reports[20:22]], ignore_index=True)
    inputs["report_labels"]["label"] = inputs["report_labels"].label.replace(
        "error", "it's \\ ${x}"
    )
    settings = {"stemming": True, "max_ngram_words": 3, "methods": ["relative_risk", "elastic_net"]}
    for engine in (warehouse, spark):
        engine.vars |= settings
        engine.load(**inputs | {"reports": reports}).dbt("run")
    assert wrong_cases(spark.table("sentences")) == {}

    stored = "select model_id, checksum from int_safety_text__registry where part = 0"
    before = spark.sql(stored)
    failing = "run --full-refresh --select stg_safety_text__settings int_safety_text__registry"
    assert "does not hold" in spark.dbt(failing, pinned_models=["f00"], succeeds=False)
    assert_same_rows(spark.sql(stored), before)

    reports.loc[1, "text"] = "Edited: the pump alarm failed."
    for engine in (warehouse, spark):
        engine.load(reports=reports.iloc[1:]).dbt("run")
    assert_engines_agree(spark, warehouse)
    assert set(before.model_id) <= set(spark.sql(stored).model_id)
    assert spark.holding(MARKER) == []


@pytest.mark.skipif(not (DATA / "vaers").exists(), reason="the real data sets are absent")
def test_vaers(spark, warehouse):
    for engine in (warehouse, spark):
        engine.vars = {
            n: str(DATA / "vaers" / f"{n}.parquet") for n in ("reports", "report_labels")
        }
        engine.dbt(f"run --select {SCORES}", methods=["relative_risk", "elastic_net"])
    assert_engines_agree(spark, warehouse)
