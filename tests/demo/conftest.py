import pytest

from ..support.warehouse import Warehouse


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """One full build of the demo. Tests only read it."""
    warehouse = Warehouse(tmp_path_factory.mktemp("demo"))
    warehouse.output = warehouse.dbt()
    return warehouse
