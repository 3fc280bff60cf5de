"""Spark on loopback, and a warehouse on it."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from pyspark.sql import SparkSession

from ..support.warehouse import Warehouse


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def connect_server(folder):
    """A Spark Connect server with two executor processes. Yields its address."""
    port = free_port()
    conf = {
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": port,
        # Three JVMs on small tables spend longer optimising code than running it.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m",
        "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.memory": "3g",
        "spark.eventLog.enabled": "true",
        "spark.eventLog.compress": "false",
        "spark.eventLog.dir": folder / "events",
        "spark.executor.memory": "2g",
        "spark.locality.wait": "0",
        "spark.log.level": "ERROR",
        "spark.sql.shuffle.partitions": 2,
        "spark.sql.warehouse.dir": folder / "tables",
        "spark.ui.enabled": "false",
    }
    (folder / "events").mkdir()
    scripts = Path(sys.executable).parent
    command = [scripts / "spark-submit", "--master", "local-cluster[2,1,2048]"]
    command += [f"--conf={name}={value}" for name, value in conf.items()]
    command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
    environment = os.environ | {
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        "PYSPARK_PYTHON": sys.executable,
        "SPARK_LOCAL_IP": "127.0.0.1",
    }
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        for _ in range(120):
            assert server.poll() is None, log.read_text()[-3000:]
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(1)
        yield f"sc://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


class SparkWarehouse(Warehouse):
    def __init__(self, folder, address, schema):
        super().__init__(folder)
        self.env |= {
            "DBT_TARGET": "spark",
            "SAFETY_TEXT_SPARK": address,
            "SAFETY_TEXT_SCHEMA": schema,
        }
        self.address, self.schema = address, schema

    @contextmanager
    def session(self):
        # A session caches file listings, which the next build outdates.
        spark = SparkSession.builder.remote(self.address).create()
        spark.conf.set("spark.sql.session.timeZone", "UTC")
        spark.catalog.setCurrentDatabase(self.schema)
        try:
            yield spark
        finally:
            spark.stop()

    def sql(self, query):
        with self.session() as spark:
            return spark.sql(query).toPandas()

    def relations(self):
        return list(self.sql("show tables").tableName)

    def holding(self, word):
        with self.session() as spark:
            return [
                name
                for name in self.relations()
                if spark.table(name).filter(f"lower(to_json(struct(*))) like '%{word}%'").take(1)
            ]
