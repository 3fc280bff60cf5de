"""Inputs for test builds. All of them are synthetic."""

import pandas as pd

from .warehouse import ROOT


def hospital(n_reports=1200, labels=("error", "technology")):
    """The first reports of the demo hospital, and their labels."""
    seeds = ROOT / "seeds" / "demo"
    reports = pd.read_csv(seeds / "safety_text__demo_reports.csv", parse_dates=["reported_at"])
    reports = reports.head(n_reports)
    answers = pd.read_csv(seeds / "safety_text__demo_report_labels.csv")
    answers = answers[answers.report_id.isin(reports.report_id) & answers.label.isin(labels)]
    return {"reports": reports, "report_labels": answers.reset_index(drop=True)}


def demo_inputs(n_reports):
    """The demo hospital with its notes and stays, as a user's own inputs."""

    def seed(name):
        return pd.read_csv(ROOT / "seeds" / "demo" / f"safety_text__demo_{name}.csv", dtype=str)

    notes = pd.concat([seed("clinic_notes"), seed("ward_notes")], ignore_index=True)
    stays = {name: seed(name) for name in ("encounters", "diagnoses", "events")}
    return hospital(n_reports, ["error"]) | {"notes": notes} | stays


def from_rows(rows, label="error"):
    """Train reports from (text, answer) pairs."""
    ids = [f"r{number}" for number in range(len(rows))]
    texts, answers = zip(*rows, strict=True)
    return {
        "reports": pd.DataFrame({"report_id": ids, "text": texts, "split": "train"}),
        "report_labels": pd.DataFrame({"report_id": ids, "label": label, "is_positive": answers}),
    }
