"""Inputs as files, under the user's own column names."""

import pandas as pd

from ..support.samples import hospital
from ..support.warehouse import assert_same_rows

STAGING = "run --select +safety_text__exclusions +int_safety_text__answers"
VIEWS = ["stg_safety_text__reports", "stg_safety_text__units", "int_safety_text__answers"]


def test_an_export_equals_the_clean_inputs_and_leaves_nothing_behind(warehouse, tmp_path):
    clean = hospital(60)
    reports = clean["reports"].assign(report_id=[f"{number:04}" for number in range(60)])
    ids = dict(zip(clean["reports"].report_id, reports.report_id, strict=True))
    labels = clean["report_labels"].replace({"report_id": ids})
    units = pd.DataFrame({"unit": ["A", "B"], "staff_count": [12.5, None]})

    wide = labels.pivot(index="report_id", columns="label", values="is_positive")
    export = reports.join(wide, on="report_id")
    export = pd.DataFrame(
        {
            "Event No": export.report_id,
            "What happened": export.text,
            "Action": "zyzzyva told",
            "Reported At": export.reported_at.dt.strftime("%d/%m/%Y %H:%M:%S"),
            "Ward": export.unit,
            "Unit": "mg",
            "Split": "not ours",
            "Patient": "Quillfeather",
            "PERSON ID": export.person_id,
            "Harm": export.severity,
            'Was "error"?': export.error.map({True: "Yes", False: " no"}),
            "Technology": export.technology,
        }
    )
    export.to_excel(tmp_path / "export.xlsx", sheet_name="All", index=False, startrow=2)
    units.to_csv(tmp_path / "units.csv", sep=";", decimal=",", index=False, encoding="utf-8-sig")
    verdict = pd.DataFrame({"report_id": ["0003"], "label": "fall", "is_positive": True})
    verdict.to_json(tmp_path / "verdicts.jsonl", orient="records", lines=True)
    renamed = {"Event No": "report_id", "What happened": "text", "Action": "text", "Ward": "unit"}
    own = {
        "passthrough_columns": ["severity"],
        "reports": f"{tmp_path}/export.xlsx#All",
        "report_labels": str(tmp_path / "verdicts.jsonl"),
        "units": str(tmp_path / "units.csv"),
        "columns": {"reports": renamed | {"harm": "severity", "Split": None}},
        "label_columns": {'Was "error"?': "error", "Technology": "technology"},
        "date_order": "dmy",
    }
    warehouse.dbt(STAGING, **own)
    from_files = [warehouse.sql(f"from {view}") for view in VIEWS]
    assert warehouse.holding("quillfeather") == []

    output = warehouse.dbt(STAGING, succeeds=False, **own | {"label_columns": ["Was eror"]})
    assert "has no column Was eror; correct it in safety_text__label_columns" in output

    # The mapping serves Parquet too, which needs no Python and must not misread a short year.
    reports["text"] += "\nzyzzyva told"
    odd = reports.head(1).assign(report_id="odd", reported_at="01/02/24")
    reports = pd.concat([reports, odd]).astype({"reported_at": str})
    reports = reports.rename(columns={"report_id": "Event No"})
    warehouse.load(reports=reports, report_labels=pd.concat([labels, verdict]), units=units)
    output = warehouse.dbt(
        STAGING, passthrough_columns=["severity"], columns={"reports": {"event_no": "report_id"}}
    )
    assert "python" not in output
    assert "stg_safety_text__files" not in warehouse.relations()
    assert warehouse.table("exclusions").reason.tolist() == ["unreadable_date"]
    for view, rows in zip(VIEWS, from_files, strict=True):
        assert_same_rows(
            rows, warehouse.sql(f"from {view} as r where r::varchar not like '%: odd,%'")
        )
