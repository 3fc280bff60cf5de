import gc
import os

# Test processes share the cores, where spinning OpenMP threads slow each other a hundredfold.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["DBT_SEND_ANONYMOUS_USAGE_STATS"] = "false"

import pytest

from .support.warehouse import Warehouse

# The brute-force references make millions of tuples, and no cycles.
gc.set_threshold(100_000)


@pytest.fixture
def warehouse(tmp_path):
    return Warehouse(tmp_path)


@pytest.fixture(scope="module")
def shared_warehouse(tmp_path_factory):
    return Warehouse(tmp_path_factory.mktemp("warehouse"))
