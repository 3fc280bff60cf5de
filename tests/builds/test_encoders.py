"""A real, short fine-tune of MiniLM for both tasks, and the life of a stored tagger."""

import random

import pandas as pd
import pytest

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
TAGGING = "run --select +safety_text__risk_factors"
CALM = ["Slept well.", "Ate lunch.", "Walked in the hall.", "Family visited.", "Skin is dry."]
SIGNS = {"threw a chair": "aggression", "punched the wall": "aggression", "heard voices": "voices"}


def inputs():
    """The same texts are reports and notes. Every other one ends with a sign."""
    chance = random.Random(0)
    rows, spans = [], []
    for number in range(90):
        text = f"Bed {number}. {' '.join(chance.sample(CALM, 2))} Then "
        sign = chance.choice(list(SIGNS) if number % 2 else ["read a book", "took a shower"])
        if sign in SIGNS:
            spans.append((f"d{number}", len(text), len(text + sign), SIGNS[sign]))
        split = "train" if number < 60 else "validation" if number < 70 else "test"
        rows.append((f"d{number}", f"{text}{sign}.", split, sign in SIGNS))
    rows = pd.DataFrame(rows, columns=["report_id", "text", "split", "is_positive"])
    return {
        "reports": rows[["report_id", "text", "split"]],
        "report_labels": rows[["report_id", "is_positive"]].assign(label="sign"),
        "notes": rows.rename(columns={"report_id": "note_id"}).assign(is_annotated=True),
        "note_spans": pd.DataFrame(
            spans, columns=["note_id", "start_char", "end_char", "category"]
        ),
    }


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(**inputs()).vars |= {
        "encoder": MINILM,
        "methods": ["relative_risk"],
        "method_settings": {"transformer": {"epochs": 2}},
        "tagger_settings": {"epochs": 3, "batch_size": 4, "learning_rate": 0.0003},
    }
    models = "+path:models/risk_factors +safety_text__metrics"
    shared_warehouse.dbt(f"build --select {models} --indirect-selection cautious")
    return shared_warehouse


def test_the_transformer_is_measured_beside_the_other_methods(built):
    metrics = built.table("metrics").query("split == 'test' and metric == 'average_precision'")
    values = metrics.set_index("method").value
    assert "relative_risk" in values
    assert values["transformer"] > 0.95


def test_the_tagger_takes_over_from_the_word_list(built):
    metrics = built.table("span_metrics").query("split == 'test' and match_type == 'strict'")
    assert metrics.set_index(["source", "category"]).f1["tagger", "(all)"] > 0.9
    found, taggers = built.table("risk_factors"), built.table("taggers")
    assert set(found.source) == {"tagger"}
    assert set(found.model_id) == set(taggers.model_id[taggers.status == "active"])


def test_a_frozen_tagger_reads_only_new_and_edited_notes(built):
    notes = inputs()["notes"].drop(index=1)
    notes.loc[0, "text"] = "Ate lunch. Then heard voices."
    notes.loc[90] = ["new", "Slept well.", "test", False, False]
    before = built.table("taggers")
    output = built.load(notes=notes).dbt(TAGGING, freeze_models=True)

    assert "tagging 2 notes" in output
    assert built.table("taggers").equals(before)
    found = built.table("risk_factors").set_index("note_id")
    assert found.loc["d0", ["start_char", "end_char", "category"]].tolist() == [16, 28, "voices"]
    assert "d1" not in found.index


def test_a_tagger_outlives_a_full_refresh_and_gives_way_when_spans_run_short(built):
    output = built.dbt(f"{TAGGING} --full-refresh", min_examples=1000)
    assert "skipping the tagger" in output
    assert set(built.table("taggers").status) == {"stored", "skipped"}
    assert set(built.table("risk_factors").source) == {"word_list"}
