"""The default `attention` beside a plain torch version of the published network."""

import json
from pathlib import Path

import pandas as pd

from .processes import connect, dbt, peer, step_seconds

LABEL = "allergic_reaction"
SHARE_OF_VAERS = 0.2
QUALITY = """
    select value from safety_text__metrics
    where method = 'attention' and split = 'test' and metric = 'average_precision'
"""


def beside_the_published_network(data: Path, work: Path, size: int) -> None:
    inputs, warehouse = work / "inputs", work / "warehouse"
    inputs.mkdir()
    reports = pd.read_parquet(data / "vaers" / "reports.parquet")
    reports = reports.sample(frac=SHARE_OF_VAERS, random_state=0)
    labels = pd.read_parquet(data / "vaers" / "report_labels.parquet")
    labels = labels[(labels["label"] == LABEL) & labels["report_id"].isin(reports["report_id"])]
    reports.to_parquet(inputs / "reports.parquet")
    labels.to_parquet(inputs / "report_labels.parquet")

    dbt("run --select +safety_text__metrics", inputs, warehouse, methods=["attention"])
    steps = step_seconds(warehouse)
    with connect(warehouse) as db:
        ours = {
            "training": steps["int_safety_text__registry"],
            "scoring": steps["int_safety_text__learner_scores"],
            "average_precision": db.sql(QUALITY).fetchall()[0][0],
        }
    peer("published_attention", work, warehouse / "warehouse.duckdb")
    theirs = json.loads((work / "published_attention.txt").read_text().splitlines()[-1])

    table = pd.DataFrame({"safety_text": ours, "published": theirs})
    table.loc["both"] = table.loc["training"] + table.loc["scoring"]
    print(f"{len(reports):,} reports; seconds, and average precision on test")
    print(table.assign(ratio=table["published"] / table["safety_text"]).round(3))
