"""The one Spark session of a dbt process."""

import os
import sys
import threading
from pathlib import Path

from pyspark.sql import SparkSession

# dbt-spark turns ANSI mode off, where 100000 * 100000 is 1410065408.
SQL_DEFAULTS = {
    "spark.sql.ansi.enabled": "true",
    "spark.sql.session.timeZone": "UTC",
}

# A session on this machine alone has no reason to listen on the network.
LOCAL_DEFAULTS = {
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.memory": "4g",
    "spark.log.level": "ERROR",
    "spark.sql.shuffle.partitions": str(2 * (os.cpu_count() or 1)),
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
}

_lock = threading.Lock()
_sessions: dict[str, SparkSession] = {}


def session_for(master: str, directory: str | None, conf: dict[str, str]) -> SparkSession:
    """`master` is a master URL, or the sc:// address of a Spark Connect server."""
    with _lock:
        if master not in _sessions:
            _sessions[master] = _start(master, directory, conf)
        return _sessions[master]


def _start(master: str, directory: str | None, conf: dict[str, str]) -> SparkSession:
    builder = SparkSession.Builder()
    defaults = dict(SQL_DEFAULTS)
    if master.startswith("sc://"):
        builder = builder.remote(master)
    else:
        builder = builder.master(master).appName("dbt").enableHiveSupport()
    if master.startswith("local"):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        defaults |= LOCAL_DEFAULTS | _local_warehouse(Path(directory or "spark").resolve())
    return builder.config(map={**defaults, **conf}).getOrCreate()


def _local_warehouse(directory: Path) -> dict[str, str]:
    directory.mkdir(parents=True, exist_ok=True)
    return {
        "spark.sql.warehouse.dir": str(directory / "tables"),
        "spark.hadoop.javax.jdo.option.ConnectionURL": (
            f"jdbc:derby:;databaseName={directory / 'metastore'};create=true"
        ),
        "spark.driver.defaultJavaOptions": f'"-Dderby.stream.error.file={directory}/derby.log"',
    }
