"""A name in six reports and six notes about one person must go nowhere."""

import io
import os
import zipfile

import duckdb
import pandas as pd
import pytest

from ..support.manual import safety_text
from ..support.samples import demo_inputs

MARKER = "zyxwvut"
WATCH_THE_NETWORK = """
import sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
        print("NETWORK:", event, flush=True)

sys.addaudithook(watch)
print("watching the network", flush=True)
"""


def holds_marker(content):
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return any(holds_marker(archive.read(name)) for name in archive.namelist())
    return MARKER.encode() in content.lower()


@pytest.fixture(scope="module")
def inputs():
    inputs = demo_inputs(n_reports=600)
    reports, notes, labels = inputs["reports"], inputs["notes"], inputs["report_labels"]
    # Six are enough for the floor, were they not all about one person.
    own = reports.index[reports.report_id.isin(labels.report_id[labels.is_positive])][:6]
    reports.loc[own, ["person_id", "split"]] = ["one person", "train"]
    reports.loc[own, "text"] += f" Seen with {MARKER.title()}."
    own = notes.index[notes.author_id == notes.author_id[0]][:6]
    notes.loc[own, "person_id"] = "one person"
    notes.loc[own, "text"] += f" {MARKER.title()} is agitated."
    return inputs


@pytest.fixture(scope="module")
def built(shared_warehouse, inputs, tmp_path_factory):
    hooks = tmp_path_factory.mktemp("hooks")
    (hooks / "sitecustomize.py").write_text(WATCH_THE_NETWORK)
    shared_warehouse.env["PYTHONPATH"] = os.pathsep.join([str(hooks), os.getenv("PYTHONPATH", "")])
    shared_warehouse.env["DBT_LOG_LEVEL_FILE"] = "debug"
    # The project's own flag must turn dbt's usage statistics off.
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("DBT_SEND_ANONYMOUS_USAGE_STATS")
        shared_warehouse.vars = {
            "change_date": "2025-07-01",
            "min_note_share": 0.02,
            "as_of": "2025-12-31 07:00:00",
            "method_settings": {"attention": {"epochs": 1, "networks": 1}},
            "rich_term_counts": [5],
        }
        shared_warehouse.output = shared_warehouse.load(**inputs).dbt()
    del shared_warehouse.env["PYTHONPATH"]
    return shared_warehouse


def test_a_build_opens_no_connection(built):
    assert "watching the network" in built.output
    assert "NETWORK:" not in built.output


def test_the_name_is_in_no_log_and_no_artefact(built):
    assert not holds_marker(built.output.encode())
    files = [*built.folder.glob("logs/*"), *built.folder.glob("target/**/*.*")]
    assert "int_safety_text__tokens" in (built.folder / "logs/dbt.log").read_text()
    assert [f.name for f in files if f.is_file() and holds_marker(f.read_bytes())] == []


def test_the_name_is_only_in_tables_tagged_phi(built):
    tags = {node["name"]: node["tags"] for node in built.manifest()["nodes"].values()}
    holding = built.holding(MARKER)
    assert "safety_text__sentences" in holding
    assert [name for name in holding if "phi" not in tags[name]] == []


def test_the_name_is_in_no_stored_model(built):
    parts = built.sql("select model_id, content from int_safety_text__registry order by part")
    stored = parts.groupby("model_id").content.agg(lambda own: b"".join(own))
    assert len(stored) > 10
    assert not stored.map(holds_marker).any()


def test_the_name_is_in_no_default_export_or_report(built):
    safety_text(built, "publish", "published")
    safety_text(built, "export-model", "error", "model.zip")
    safety_text(built, "report", "report.html")
    for path in built.folder.glob("published/current/*.parquet"):
        assert not holds_marker(duckdb.read_parquet(str(path)).df().to_csv().encode()), path.name
    for name in ("model.zip", "report.html"):
        assert not holds_marker((built.folder / name).read_bytes()), name


def test_once_its_rows_are_deleted_the_name_is_in_no_table(built, inputs):
    kept = {name: inputs[name].query("person_id != 'one person'") for name in ("reports", "notes")}
    assert pd.concat(kept.values()).text.str.contains(MARKER, case=False).sum() == 0
    # The tables of a feature that is turned off are never built again.
    built.load(**kept).dbt("run", freeze_models=True, change_date=None)
    assert built.holding(MARKER) == []
