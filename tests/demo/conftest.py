import os
import shutil

import pytest
from filelock import FileLock

from ..support.warehouse import Warehouse


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """One full build of the demo, of which each test process has a copy. Tests only read it."""
    base = tmp_path_factory.getbasetemp()
    built = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built_demo"
    with FileLock(built.with_suffix(".lock")):
        if not (built / "output.txt").exists():
            output = Warehouse(built).dbt()
            (built / "output.txt").write_text(output)
    warehouse = Warehouse(shutil.copytree(built, base / "demo"))
    warehouse.output = (built / "output.txt").read_text()
    return warehouse
