"""Spark must build what DuckDB builds."""

import pandas as pd
import pytest

from ..support.samples import hospital
from ..support.text_cases import case_reports, wrong_cases
from ..support.warehouse import DATA, assert_same_rows

MARKER = "zyxwvut"
# A network's float32 sums depend on its batch, and what is worked out from scores inherits that.
TOLERANCES = {"report_scores": 1e-5, "predictions": 1e-5, "models": 1e-5, "patient_risk": 1e-5}


def assert_engines_agree(spark, warehouse):
    """Every public table in the manifest, so that a new one cannot be missed."""
    assert spark.public_tables().keys() == warehouse.public_tables().keys()
    for name in warehouse.public_tables():
        a, b = (
            w.table(name).drop(columns="trained_at", errors="ignore") for w in (warehouse, spark)
        )
        assert_same_rows(a, b, TOLERANCES.get(name, 1e-9), name)


def test_the_demo(spark, warehouse):
    for engine in (warehouse, spark):
        engine.dbt()
    assert_engines_agree(spark, warehouse)
    assert_same_rows(warehouse.table("demo_reports"), spark.table("demo_reports"))


def test_odd_text_edits_deletions_and_a_failed_build(spark, warehouse):
    inputs = hospital(500)
    reports = pd.concat([inputs["reports"], case_reports()], ignore_index=True)
    reports.loc[:1, "text"] += f" Seen with {MARKER}."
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
        engine.dbt("run", methods=["relative_risk", "elastic_net"])
    assert_engines_agree(spark, warehouse)
