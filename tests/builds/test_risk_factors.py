"""The word list, and span metrics against a count made here, through builds with no encoder."""

import random
from itertools import combinations

import pandas as pd
import pytest

from ..support.warehouse import Warehouse

BUILD = "build -s +path:models/risk_factors +safety_text__exclusions --indirect-selection cautious"
WRITTEN = {
    "dotted": "İİİ 🙂 <b>Verbally</b>\u00a0AGGRESSIVE. Denies paranoia.",
    "past": "History of assault; zyxwvut.",
    "calm": "Slept well.",
    "long": "Slept well. " * 10_000 + "Refused meds",
}
SPAN = ["note_id", "start_char", "end_char", "category"]


def generated():
    """Notes of list words, with spans near them from three annotators who often differ."""
    chance = random.Random(0)
    words = {"angry": "aggressive_behavior", "confused": "cognition", "upset": "unmet_needs"}
    notes, spans = [], []
    for number in range(60):
        chosen = chance.choices([*words, "walked"], k=6)
        text = f"{' '.join(chosen)} bed {number}"
        notes.append((f"n{number}", text, ("train", "validation", "test")[number % 3], None))
        for annotator in ["main", *chance.sample(["b", "c"], chance.randint(0, 2))]:
            for place, word in enumerate(chosen):
                start = len(" ".join([*chosen[:place], ""]))
                if word != "upset" and (chance.random() < 0.7 or place == 0):
                    end = min(start + len(word) + chance.choice([0, 0, 0, -1, 9]), len(text))
                    spans.append((f"n{number}", start, end, words.get(word, "walk"), annotator))
    notes += [(name, text, "test", None) for name, text in WRITTEN.items()]
    notes += [("read", "angry", "test", True), ("copy", notes[0][1], "test", True)]
    return (
        pd.DataFrame(notes, columns=["note_id", "text", "split", "is_annotated"]),
        pd.DataFrame(spans, columns=[*SPAN, "annotator"]),
    )


NOTES, SPANS = generated()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    warehouse = Warehouse(tmp_path_factory.mktemp("words"))
    past_the_end = SPANS.head(1).assign(end_char=999)
    warehouse.load(notes=NOTES, note_spans=pd.concat([SPANS, SPANS.head(5), past_the_end]))
    warehouse.env["PYTHONPROFILEIMPORTTIME"] = "1"
    warehouse.output = warehouse.dbt(BUILD)
    del warehouse.env["PYTHONPROFILEIMPORTTIME"]
    return warehouse


def quotes(warehouse, texts):
    found = warehouse.table("risk_factors").sort_values(["note_id", "start_char"])
    return [
        (texts[s.note_id][s.start_char : s.end_char], s.category, s.is_negated, s.is_history)
        for s in found[found.note_id.isin(texts)].itertuples()
    ]


def counts(marked, found, category, match_type):
    """n_marked, n_marked_matched, n_found, n_found_matched and F1, one pair at a time."""

    def match(a, b):
        is_near = a[1:3] == b[1:3] if match_type == "strict" else a[1] < b[2] and b[1] < a[2]
        return (a[0], a[3]) == (b[0], b[3]) and is_near

    marked, found = (
        [s for s in side[SPAN].itertuples(index=False) if category in (s.category, "(all)")]
        for side in (marked, found)
    )
    recalled = sum(any(match(a, b) for b in found) for a in marked)
    right = sum(any(match(a, b) for b in marked) for a in found)
    f1 = 2 / (len(marked) / recalled + len(found) / right) if right else 0
    return pytest.approx([len(marked), recalled, len(found), right, f1], abs=1e-12)


def test_the_word_list_points_into_the_original_text(built):
    assert quotes(built, WRITTEN) == [
        ("Verbally</b>\u00a0AGGRESSIVE", "aggressive_behavior", False, False),
        ("paranoia", "psychotic_symptoms", True, False),
        ("Refused meds", "noncompliance", False, False),
        ("assault", "aggressive_behavior", False, True),
    ]
    assert set(built.table("risk_factors").source) == {"word_list"}


def test_no_encoder_means_no_transformers(built):
    assert "safety_text.spans.word_list" in built.output
    assert " transformers" not in built.output


def test_a_span_past_the_end_is_warned_of(built):
    assert built.table("exclusions").reason.tolist().count("span_past_the_end") == 1
    assert "WARN 1 safety_text__rows_were_excluded" in built.output


def test_span_metrics(built):
    metrics, found = built.table("span_metrics"), built.table("risk_factors")
    found = found[found.category != "unmet_needs"]
    measured = NOTES[NOTES.note_id.str.fullmatch(r"n\d+|read")]
    assert len(metrics) == 3 * 4 * 2
    for row in metrics.itertuples():
        ids = measured.note_id[measured.split == row.split]
        marked = SPANS[SPANS.note_id.isin(ids) & (SPANS.annotator == "main")]
        ours = [row.n_marked, row.n_marked_matched, row.n_found, row.n_found_matched, row.f1]
        assert ours == counts(marked, found[found.note_id.isin(ids)], row.category, row.match_type)
    assert metrics.precision.isna().equals(metrics.category == "walk")


def test_agreement_between_annotators(built):
    agreement = built.table("annotator_agreement")
    pairs = agreement.groupby(["annotator_a", "annotator_b"]).size().to_dict()
    assert pairs == dict.fromkeys(combinations(["b", "c", "main"], 2), 4 * 2)
    for row in agreement.itertuples():
        a, b = (SPANS[SPANS.annotator == name] for name in (row.annotator_a, row.annotator_b))
        a, b = a[a.note_id.isin(b.note_id)], b[b.note_id.isin(a.note_id)]
        assert row.n_notes == a.note_id.nunique()
        ours = [row.n_spans_a, row.n_matched_a, row.n_spans_b, row.n_matched_b, row.f1]
        assert ours == counts(a, b, row.category, row.match_type)


def test_edited_and_deleted_notes_and_another_reference(built):
    assert built.holding("zyxwvut")
    notes = NOTES[NOTES.note_id != "past"].copy()
    notes.loc[notes.note_id == "dotted", "text"] = "Calm, then combative."
    built.load(notes=notes).dbt(BUILD, reference_annotator="b")

    texts = {"dotted": "Calm, then combative.", "past": ""}
    assert quotes(built, texts) == [("combative", "aggressive_behavior", False, False)]
    assert built.holding("zyxwvut") == []
    own = SPANS.annotator == "b"
    fallback = (SPANS.annotator == "main") & ~SPANS.note_id.isin(SPANS.note_id[own])
    totals = built.table("span_metrics").query("category == '(all)' and match_type == 'strict'")
    assert totals.n_marked.sum() == (own | fallback).sum()
