"""From an export to published tables and a moved model, by the manual's own commands."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import duckdb
import pandas as pd
import pytest

from safety_text.commands import publish

from ..support.manual import blocks, commands, run, safety_text
from ..support.samples import hospital
from ..support.warehouse import Warehouse, assert_same_rows

SCORES = "--select +safety_text__predictions +safety_text__models"
INPUTS = hospital(700, ["error"])
UNLABELLED = ~INPUTS["reports"].report_id.isin(INPUTS["report_labels"].report_id)
INPUTS["reports"].loc[UNLABELLED, "text"] = "Gave the <script>wrong()</script> dose < 5 mg"

# Reads two tables of the current version, as the manual says to, until it is told to stop.
READER = """
import duckdb, pathlib, sys, time
current, stop = map(pathlib.Path, sys.argv[1:])
seen = set()
while not stop.exists():
    version = current.parent / "versions" / (current / "version.txt").read_text()
    [(model_id, is_chosen)] = duckdb.sql(f'''
        select distinct model_id, is_chosen from '{version}/safety_text__predictions.parquet'
        left join '{version}/safety_text__models.parquet' using (model_id)
    ''').fetchall()
    assert is_chosen
    assert len(duckdb.sql(f"from '{version}/safety_text__predictions.parquet'").fetchall()) == 700
    if model_id not in seen:
        seen.add(model_id)
        print(model_id, flush=True)
    time.sleep(0.1)
"""


@pytest.fixture(scope="module")
def built(shared_warehouse):
    export = INPUTS["reports"].merge(INPUTS["report_labels"], how="left")
    export["Was it an error"] = export.pop("is_positive").map({True: "Yes", False: "No"})
    names = {"report_id": "Event No", "text": "Description", "reported_at": "Event Date"}
    export = export.rename(columns=names | {"unit": "Ward"})
    export.to_excel(shared_warehouse.folder / "export.xlsx", index=False, startrow=2)
    build = commands("files.md")[0]
    run(shared_warehouse, build, methods=["relative_risk", "elastic_net"])
    return shared_warehouse


@pytest.fixture
def copy(built, tmp_path):
    warehouse = Warehouse(tmp_path)
    shutil.copy(built.path, warehouse.path)
    shutil.copytree(built.folder / "target", tmp_path / "target")
    warehouse.vars = dict(built.vars)
    return warehouse


def refusal(warehouse, *arguments):
    with pytest.raises(SystemExit) as caught:
        safety_text(warehouse, *arguments)
    return str(caught.value)


def published(warehouse):
    paths = (warehouse.folder / "published" / "current").glob("safety_text__*.parquet")
    return {path.stem.removeprefix("safety_text__"): path for path in paths}


def test_publish_writes_the_public_tables_and_what_their_columns_mean(copy):
    nodes = copy.public_tables()
    safety_text(copy, "publish")
    assert published(copy).keys() == {n for n, node in nodes.items() if "phi" not in node["tags"]}
    for name, path in published(copy).items():
        assert_same_rows(duckdb.read_parquet(str(path)).df(), copy.table(name), name=name)

    dictionary = pd.read_parquet(copy.folder / "published/current/data_dictionary.parquet")
    assert dictionary.description.fillna("").ne("").all()
    predictions = dictionary[dictionary.table_name == "safety_text__predictions"]
    assert list(predictions.column_name[predictions.is_grain]) == ["report_id", "label"]
    assert set(predictions.n_rows) == {700}

    safety_text(copy, "publish", "--phi", "sentences")
    assert "sentences" in published(copy)
    assert "tokens" not in published(copy)
    safety_text(copy, "publish", "--phi")
    assert published(copy).keys() == nodes.keys()
    assert len(list((copy.folder / "published/versions").glob("2*"))) == 2
    assert "sentence is not a table tagged phi" in refusal(copy, "publish", "--phi", "sentence")


def test_an_export_reaches_a_report_of_what_it_supports(copy):
    run(copy, commands("files.md")[1])
    html = (copy.folder / "report.html").read_text()
    sections = re.findall(r'<section id="(\w+)"', html)
    assert sections == ["alerts", "queue", "units", "terms", "methods", "inputs"]
    assert "700 reports" in html

    safety_text(copy, "report", "--narrative")
    quoted = re.search(
        "<blockquote.*?>(.*?)</blockquote>", (copy.folder / "report.html").read_text()
    )
    assert re.sub("</?mark.*?>", "", quoted[1]).endswith("&lt;/script&gt; dose &lt; 5 mg")


def test_the_page_for_bi_tools_works_as_written(copy):
    def here(text):
        return text.replace("/srv", str(copy.folder))

    # The demo's test runs the page's last command, dbt docs generate.
    for command in commands("bi.md")[:2]:
        run(copy, [here(word) for word in command])
    assert (copy.folder / "reviewers/current/safety_text__review_queue.parquet").exists()
    waiting, grains = (duckdb.sql(here(query)).fetchall() for query in blocks("bi.md", "sql"))
    predictions = copy.table("predictions")
    assert sum(n for *_, n in waiting) == sum(
        predictions.is_flagged & predictions.known_label.isna()
    )
    assert dict(grains)["safety_text__predictions"] == "report_id, label"


def test_a_failed_publish_changes_nothing(copy, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    safety_text(copy, "publish")
    before = sorted((copy.folder / "published").rglob("*"))
    monkeypatch.setattr(publish.pq, "write_table", fail)
    assert "No space left" in refusal(copy, "publish")
    assert sorted((copy.folder / "published").rglob("*")) == before


def test_a_missing_or_busy_warehouse_is_named(copy):
    assert "no warehouse at absent" in refusal(copy, "publish", "--database", "absent")
    with duckdb.connect(copy.path):
        command = [sys.executable, "-m", "safety_text", "publish", "--database", copy.path]
        result = subprocess.run(command, cwd=copy.folder, capture_output=True, text=True)
    assert "is open in another program" in result.stderr


def test_a_reader_outlasts_a_build_and_a_publish_and_old_models_are_purged(copy):
    safety_text(copy, "publish")
    old = set(copy.table("models").model_id)
    command = [
        sys.executable,
        "-c",
        READER,
        copy.folder / "published/current",
        copy.folder / "stop",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as reader:
        try:
            assert reader.stdout.readline().strip() in old
            copy.dbt(f"run {SCORES}", min_reports=6)
            assert "The last build did not make" in refusal(copy, "publish")
            safety_text(copy, "publish", "--partial")
            assert reader.stdout.readline().strip() == copy.table("predictions").model_id[0]
        finally:
            (copy.folder / "stop").touch()
    assert reader.returncode == 0
    assert "metrics" not in published(copy)

    dry_run, purge = commands("moving-models.md")[-2:]
    assert "Purged 0" in safety_text(copy, "purge-models", "--keep", 1)
    assert "Would purge 2" in run(copy, dry_run)
    assert "Purged 2" in run(copy, purge)
    in_use = set(copy.sql("from int_safety_text__active_models").model_id)
    assert len(in_use - old) == 2
    for table in (
        "int_safety_text__registry",
        "int_safety_text__calibrations",
        "safety_text__models",
    ):
        assert set(copy.sql(f"from {table}").model_id) == in_use


def test_an_imported_model_scores_with_no_labels(copy):
    export, load, (_, *build) = commands("moving-models.md")[:3]
    at_home = copy.table("predictions")
    run(copy, export)
    assert at_home.model_id[0] in run(copy, load)
    assert "Already had" in run(copy, load)

    other = Warehouse(copy.folder)
    other.path = other.env["SAFETY_TEXT_DB"] = str(copy.folder / "other.duckdb")
    INPUTS["reports"].to_csv(copy.folder / "other.csv", index=False)
    run(other, [word.replace("MODEL_ID", at_home.model_id[0]) for word in build], SCORES)
    columns = ["report_id", "label", "model_id", "is_flagged", "probability"]
    assert_same_rows(other.table("predictions")[columns], at_home[columns], 1e-6)
    assert other.table("predictions").known_label.isna().all()


def test_a_bad_model_file_is_refused_before_anything_is_written(copy):
    assert "one of these labels: error" in refusal(copy, "export-model", "eror", "model.zip")
    safety_text(copy, "export-model", "error", "model.zip")
    with zipfile.ZipFile(copy.folder / "model.zip") as archive:
        described, content = json.loads(archive.read("model.json")), archive.read("content.zip")

    def refused(content, **changes):
        with zipfile.ZipFile(copy.folder / "bad.zip", "w") as archive:
            entry = described["entry"] | changes
            archive.writestr("model.json", json.dumps(described | {"entry": entry}))
            archive.writestr("content.zip", content)
        return refusal(copy, "import-model", "bad.zip", "--database", "new.duckdb")

    assert "is damaged" in refused(content[:-1])
    assert "newer safety_text" in refused(content, format_version=999)
    assert not (copy.folder / "new.duckdb").exists()
