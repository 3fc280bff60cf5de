"""Whatever stops a build, the next one ends as if nothing had happened."""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time

import pytest

from ..support.samples import hospital
from ..support.warehouse import assert_same_snapshot

# `make test-faults` raises this to 20.
N_KILLS = int(os.environ.get("SAFETY_TEXT_KILLS", 2))
STORED = "select model_id, checksum from int_safety_text__registry where part = 0"


def read_until(process, text, times=1):
    for line in process.stdout:
        times -= text in line
        if not times:
            return
    pytest.fail(f"The build ended before it printed {text!r}.")


class Night:
    """Yesterday's warehouse, and inputs with added, edited and deleted reports and new labels."""

    def __init__(self, warehouse):
        self.warehouse = warehouse
        warehouse.vars["methods"] = ["relative_risk", "elastic_net"]
        warehouse.load(**hospital(500)).dbt("run")
        self.yesterday = shutil.copy(warehouse.path, warehouse.folder / "yesterday")
        self.stored = set(warehouse.sql(STORED).checksum)

        inputs = hospital(600)
        inputs["reports"].loc[50:60, "text"] += " The pump alarm failed."
        warehouse.load(reports=inputs["reports"].iloc[10:], report_labels=inputs["report_labels"])
        self.n_steps = warehouse.dbt("run").count(" START ")
        self.undisturbed = warehouse.snapshot()

    def begin(self):
        self.warehouse.path.with_suffix(".duckdb.wal").unlink(missing_ok=True)
        shutil.copy(self.yesterday, self.warehouse.path)
        return self.warehouse

    def check_the_next_build(self):
        self.warehouse.dbt("run")
        assert_same_snapshot(self.undisturbed, self.warehouse.snapshot())
        assert self.stored < set(self.warehouse.sql(STORED).checksum)


@pytest.fixture(scope="module")
def night(shared_warehouse):
    return Night(shared_warehouse)


@pytest.mark.parametrize("seed", range(N_KILLS))
def test_a_killed_build(night, seed):
    chance = random.Random(seed)
    with night.begin().start("run") as build:
        if seed % 5 == 0:
            read_until(build, "safety_text: training", chance.randint(1, 4))
        else:
            read_until(build, " START ", chance.randint(1, night.n_steps - 3))
        time.sleep(chance.uniform(0, 0.08))
        build.kill()
    night.check_the_next_build()


@pytest.mark.parametrize("n_files", range(1, 2 + N_KILLS // 5))
def test_a_killed_publish(night, tmp_path, n_files):
    warehouse = night.begin()
    command = [sys.executable, "-m", "safety_text", "publish", tmp_path]
    options = {"env": os.environ | warehouse.env, "stdout": subprocess.DEVNULL}
    subprocess.run(command, check=True, **options)
    current = tmp_path / "current"
    before, whole = current.resolve(), sorted(path.name for path in current.iterdir())

    with subprocess.Popen(command, **options) as publish:
        while len(list(tmp_path.glob("versions/*/*"))) < len(whole) + n_files:
            assert publish.poll() is None
        publish.kill()
    assert sorted(path.name for path in current.iterdir()) == whole
    subprocess.run(command, check=True, **options)
    assert current.resolve() != before
    assert len(list(tmp_path.glob("versions/2*"))) == 2


def test_a_full_disk_then_too_little_memory(night, monkeypatch):
    warehouse = night.begin()
    with monkeypatch.context() as patch:
        # Only the warehouse is to run out of room.
        patch.setitem(warehouse.env, "DBT_WRITE_JSON", "false")
        with warehouse.start("run") as build:
            read_until(build, " START ", 10)
            resource.prlimit(build.pid, resource.RLIMIT_FSIZE, (200_000, 200_000))
            assert "File too large" in build.communicate()[0]
        patch.setitem(warehouse.env, "SAFETY_TEXT_MEMORY", "4MB")
        assert "Out of Memory" in warehouse.dbt("run", succeeds=False)
    night.check_the_next_build()


def test_a_second_build_is_refused_and_ctrl_c_stops_training(night):
    warehouse = night.begin()
    # A test run in the background ignores Ctrl-C, and the build would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    endless = {"attention": {"published": True, "epochs": 100_000}}
    with warehouse.start("run", methods=["attention"], method_settings=endless) as build:
        try:
            read_until(build, "training attention")
            assert "Could not set lock" in warehouse.dbt("run", succeeds=False)
            build.send_signal(signal.SIGINT)
            build.communicate(timeout=30)
        finally:
            build.kill()
    assert set(warehouse.sql(STORED).checksum) == night.stored
