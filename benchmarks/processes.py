"""Time whole processes, start-up included."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Timing:
    seconds: float
    gigabytes: float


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


def dbt(command: str, inputs: Path, warehouse: Path, memory: str = "80%") -> Timing:
    """Run dbt on a folder of inputs. A warehouse keeps its parsed project, as in nightly use."""
    warehouse.mkdir(exist_ok=True)
    paths = {
        f"safety_text__{n}": str(inputs / f"{n}.parquet") for n in ("reports", "report_labels")
    }
    executable = str(Path(sys.executable).with_name("dbt"))
    return timed(
        [executable, *command.split(), "--vars", json.dumps(paths)],
        warehouse / "output.txt",
        SAFETY_TEXT_DB=str(warehouse / "warehouse.duckdb"),
        SAFETY_TEXT_SPARK_DIR=str(warehouse),
        SAFETY_TEXT_MEMORY=memory,
        DBT_TARGET_PATH=str(warehouse / "target"),
        DBT_LOG_PATH=str(warehouse / "logs"),
    )
