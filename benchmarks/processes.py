"""Time whole processes, start-up included."""

import json
import os
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Timing:
    seconds: float
    gigabytes: float

    def show(self, name: str, beside: "Timing | None" = None) -> "Timing":
        ratio = f" {self.seconds / beside.seconds:7.3f}x" if beside else ""
        print(f"{name:42} {self.seconds:7.1f} s {self.gigabytes:5.1f} GB{ratio}", flush=True)
        return self


def timed(command: list[str], log: Path, **environment: str) -> Timing:
    started = time.monotonic()
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | environment, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command[:3]} failed:\n{log.read_text()[-3000:]}")
    return Timing(time.monotonic() - started, usage.ru_maxrss / 1e6)


def dbt(
    command: str, inputs: Path, warehouse: Path, memory: str = "80%", **settings: Any
) -> Timing:
    """Run dbt on a folder of inputs. A warehouse keeps its parsed project, as in nightly use."""
    warehouse.mkdir(exist_ok=True)
    given = {path.stem: str(path) for path in sorted(inputs.glob("*.parquet"))} | settings
    chosen = {f"safety_text__{name}": value for name, value in given.items()}
    executable = str(Path(sys.executable).with_name("dbt"))
    return timed(
        [executable, *shlex.split(command), "--vars", json.dumps(chosen)],
        warehouse / "output.txt",
        SAFETY_TEXT_DB=str(warehouse / "warehouse.duckdb"),
        SAFETY_TEXT_SPARK_DIR=str(warehouse),
        SAFETY_TEXT_MEMORY=memory,
        DBT_TARGET_PATH=str(warehouse / "target"),
        DBT_LOG_PATH=str(warehouse / "logs"),
    )


def safety_text(warehouse: Path, *arguments: object) -> Timing:
    """Run `safety-text` on a warehouse that has been built."""
    return timed(
        [sys.executable, "-m", "safety_text", *map(str, arguments)],
        warehouse / "command.txt",
        SAFETY_TEXT_DB=str(warehouse / "warehouse.duckdb"),
    )


def step_seconds(warehouse: Path) -> dict[str, float]:
    """How long each node of the last dbt command took, the slowest first."""
    results = json.loads((warehouse / "target" / "run_results.json").read_text())["results"]
    results.sort(key=lambda result: -result["execution_time"])
    return {result["unique_id"].split(".")[2]: result["execution_time"] for result in results}


def show_slowest(warehouse: Path, count: int = 5) -> None:
    for name, seconds in list(step_seconds(warehouse).items())[:count]:
        print(f"  {name:40} {seconds:7.1f} s", flush=True)


def peer(name: str, work: Path, *arguments: object) -> Timing:
    command = [sys.executable, "-m", f"benchmarks.peers.{name}", *map(str, arguments)]
    return timed(command, work / f"{name}.txt")


def connect(warehouse: Path) -> duckdb.DuckDBPyConnection:
    return duckdb.connect(warehouse / "warehouse.duckdb", read_only=True)


def show(warehouse: Path, *queries: str) -> None:
    with connect(warehouse) as db:
        for query in queries:
            print(db.sql(query).df().to_string(index=False), flush=True)
