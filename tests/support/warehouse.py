"""A scratch warehouse that real dbt commands build."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pandas as pd

from . import forked_dbt

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("SAFETY_TEXT_DATA", ROOT.parent / "shared" / "data"))
DBT = Path(sys.executable).with_name("dbt")


class Warehouse:
    def __init__(self, folder, project=ROOT):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.project = project
        self.path = folder / "warehouse.duckdb"
        self.vars = {}
        self.executable = DBT
        self.env = {
            "SAFETY_TEXT_DB": str(self.path),
            "DBT_TARGET_PATH": str(folder / "target"),
            "DBT_LOG_PATH": str(folder / "logs"),
            # Writing the log takes an eighth of a small build.
            "DBT_LOG_LEVEL_FILE": "none",
            "DBT_USE_COLORS": "false",
        }

    def load(self, **inputs):
        """Write data frames to Parquet and make them the inputs."""
        for name, frame in inputs.items():
            path = self.folder / f"{name}.parquet"
            # Spark cannot read the nanoseconds that pandas writes by default.
            frame.to_parquet(path, index=False, coerce_timestamps="us")
            self.vars[name] = str(path)
        return self

    def arguments(self, command, settings):
        """A command, with the settings that are kept and any for this run alone."""
        chosen = {f"safety_text__{name}": value for name, value in (self.vars | settings).items()}
        return [*command.split(), "--vars", json.dumps(chosen)]

    def start(self, command="build", **settings):
        return subprocess.Popen(
            [self.executable, *self.arguments(command, settings)],
            cwd=self.project,
            env=os.environ | self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def dbt(self, command="build", *, succeeds=True, **settings):
        # A fork cannot stand in for another Python, or for one that starts differently.
        if self.executable != DBT or any(name.startswith("PYTHON") for name in self.env):
            process = self.start(command, **settings)
            output, code = process.communicate()[0], process.returncode
        else:
            arguments = self.arguments(command, settings)
            code, output = forked_dbt.run(arguments, self.project, os.environ | self.env)
        assert (code == 0) == succeeds, output[-3000:]
        return output

    def sql(self, query):
        with duckdb.connect(self.path) as db:
            return db.sql(query).df()

    def execute(self, statement):
        with duckdb.connect(self.path) as db:
            db.execute(statement)

    def table(self, name):
        return self.sql(f"select * from safety_text__{name}")

    def relations(self):
        return list(self.sql("show tables")["name"])

    def manifest(self):
        return json.loads((self.folder / "target" / "manifest.json").read_text())

    def public_tables(self):
        """Every public model in the last build's manifest, with its columns."""
        return {
            node["name"].removeprefix("safety_text__"): node
            for node in self.manifest()["nodes"].values()
            if node["resource_type"] == "model" and node["name"].startswith("safety_text__")
        }

    def snapshot(self):
        # While one connection is open, the others need not open the file.
        with duckdb.connect(self.path):
            return {name: self.table(name) for name in self.public_tables()}

    def holding(self, word):
        """The tables and views in which any cell holds the word."""
        query = f"as r where lower(r::varchar) like '%{word}%' limit 1"
        with duckdb.connect(self.path) as db:
            return [name for name in self.relations() if db.sql(f"from {name} {query}").fetchall()]


def assert_same_rows(left, right, tolerance=1e-9, name="table", slack=0):
    """Compare in any row order. `slack` is the share of rows that may differ.

    A failure names the column and shows no value.
    """
    assert list(left.columns) == list(right.columns), name
    assert len(left) == len(right), name
    numbers = [column for column in left if left[column].dtype.kind == "f"]
    order = [column for column in left if column not in numbers] + numbers
    left, right = (frame.sort_values(order, ignore_index=True) for frame in (left, right))
    for column in left:
        a, b = left[column], right[column]
        if "M" in (a.dtype.kind, b.dtype.kind):
            # A date comes from DuckDB as a timestamp, and from Spark as a date.
            a, b = pd.to_datetime(a), pd.to_datetime(b)
        if column in numbers:
            a, b = a.astype(float), b.astype(float)
            same = (a - b).abs() <= tolerance * pd.concat([a.abs(), b.abs()], axis=1).max(
                axis=1
            ).clip(lower=1)
        else:
            same = a.astype(object).where(a.notna()) == b.astype(object).where(b.notna())
        n_different = int((~(same | (a.isna() & b.isna()))).sum())
        assert n_different <= slack * len(left), f"{name}.{column}"


def assert_same_snapshot(left, right, skip=(), tolerance=1e-6):
    assert left.keys() == right.keys()
    for name in left.keys() - set(skip):
        a, b = (side[name].drop(columns="trained_at", errors="ignore") for side in (left, right))
        assert_same_rows(a, b, tolerance, name)
