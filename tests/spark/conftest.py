import pytest

from .cluster import SparkWarehouse, connect_server


@pytest.fixture(scope="session")
def server_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("spark")


@pytest.fixture(scope="session")
def address(server_folder):
    with connect_server(server_folder) as started:
        yield started


@pytest.fixture
def spark(tmp_path, address):
    return SparkWarehouse(tmp_path / "spark", address, schema=tmp_path.name.lower())
