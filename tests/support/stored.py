"""Write a small warehouse of today's format: `python -m tests.support.stored`."""

import tempfile
from pathlib import Path

import duckdb
import pandas as pd

from safety_text.registry import FORMAT_VERSION

from .samples import hospital
from .warehouse import ROOT, Warehouse

STORED = ROOT / "tests" / "stored"
INPUTS = ("reports", "report_labels", "keywords")
SMALL = {
    "attention": {"word_size": 8, "character_size": 4, "filters": 8, "hidden_size": 8},
    "xgboost": {"max_rounds": 10},
    "feed_forward": {"hidden_size": 4},
}


def main():
    folder = STORED / f"format_{FORMAT_VERSION}"
    folder.mkdir(parents=True)
    keywords = pd.DataFrame({"label": "error", "keyword": ["wrong *", "omitted"]})
    inputs = hospital(150, ["error"]) | {"keywords": keywords}
    with tempfile.TemporaryDirectory() as scratch:
        warehouse = Warehouse(Path(scratch)).load(**inputs)
        warehouse.dbt(method_settings=SMALL)
        kept = [
            node["name"]
            for node in warehouse.manifest()["nodes"].values()
            if node["config"]["materialized"] == "incremental"
        ]
        with duckdb.connect(warehouse.path) as db:
            for name in [*kept, "safety_text__report_scores", "safety_text__predictions"]:
                db.table(name).to_parquet(str(folder / f"{name}.parquet"), compression="zstd")
    for name, rows in inputs.items():
        rows.to_parquet(folder / f"{name}.parquet", index=False, compression="zstd")


if __name__ == "__main__":
    main()
