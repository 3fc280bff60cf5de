"""The library's two engines, and the local session."""

import json
import os
from types import SimpleNamespace

import duckdb
import pyarrow as pa
import pytest
from pyspark.sql import SparkSession

from safety_text import registry
from safety_text.engines import engine_for

from ..support.samples import hospital
from ..support.warehouse import Warehouse, assert_same_rows


@pytest.mark.parametrize("name", ["duckdb", "spark"])
def test_the_registry_holds_300_megabytes(name, address, tmp_path, request):
    weights = os.urandom(300 * 2**20)
    model = SimpleNamespace(
        details={},
        library_versions={},
        word_scores=None,
        sweep=None,
        fair_quality=None,
    )
    rows = registry.entry_rows(
        {"model_id": "big", "method": "xgboost", "settings": "{}"}, model, {"weights": weights}
    )
    is_spark = name == "spark"
    session = (
        SparkSession.builder.remote(address).create()
        if is_spark
        else duckdb.connect(tmp_path / "db")
    )
    request.addfinalizer(session.stop if is_spark else session.close)
    engine = engine_for(session)
    frame = engine.frame(pa.Table.from_pylist(rows, registry.SCHEMA))
    frame.write.saveAsTable("big") if is_spark else frame.create("big")

    # Reading checks the checksum, and a batch function must then be able to reach it all.
    read = registry.read_models(engine, engine.table("big"), ["big"])[0].read
    schema = pa.schema({"size": pa.int64()})

    def measure(batches):
        for _ in batches:
            yield pa.record_batch([[len(read()["weights"])]], schema)

    sizes = engine.map_batches(engine.frame(pa.table({"x": [1]})), measure, schema)
    assert (engine.fetch(sizes) if is_spark else sizes.read_all())["size"][0].as_py() == len(
        weights
    )


def test_two_executor_processes_both_score(spark, server_folder):
    spark.load(**hospital(400, ["error"])).dbt(
        "run --select +int_safety_text__learner_scores", methods=["elastic_net"]
    )
    scoring_stages, written = set(), {}
    for log in (server_folder / "events").rglob("events_*"):
        for line in log.open():
            if not line.endswith("\n"):
                continue
            if '"SparkListenerStageSubmitted"' in line and "MapInArrow" in line:
                scoring_stages.add(json.loads(line)["Stage Info"]["Stage ID"])
            elif (
                '"SparkListenerTaskEnd"' in line
                and (task := json.loads(line))["Stage ID"] in scoring_stages
            ):
                rows = (
                    task.get("Task Metrics", {}).get("Output Metrics", {}).get("Records Written", 0)
                )
                written.setdefault(task["Stage ID"], {})[task["Task Info"]["Executor ID"]] = rows
    by_executor = written[max(written)]
    assert len(by_executor) == 2
    assert min(by_executor.values()) > 0
    assert sum(by_executor.values()) == 400


def test_a_local_session_keeps_its_tables_between_runs(warehouse, tmp_path, monkeypatch):
    # The Spark Connect sessions of other tests leave this behind.
    monkeypatch.delenv("SPARK_CONNECT_MODE_ENABLED", raising=False)
    local = Warehouse(tmp_path / "local")
    local.env |= {"DBT_TARGET": "spark", "SAFETY_TEXT_SPARK_DIR": str(tmp_path / "a folder")}
    for engine in (warehouse, local):
        engine.load(**hospital(400, ["error"])).vars["methods"] = ["elastic_net"]
        engine.dbt("run --select +int_safety_text__learner_scores")
    assert "nothing to score" in local.dbt("run --select int_safety_text__learner_scores")

    files = tmp_path / "a folder/tables/safety_text.db/int_safety_text__learner_scores/*.parquet"
    assert_same_rows(
        duckdb.read_parquet(str(files)).df(), warehouse.sql("from int_safety_text__learner_scores")
    )
