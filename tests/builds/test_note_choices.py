"""Which notes are compared, bad settings, very long templates, and real notes."""

import pandas as pd
import pytest

from ..support.note_cases import CHANGE_DATE, among, notes_of, words
from ..support.note_reference import check_author_ngrams, corpora
from ..support.warehouse import DATA

EVERYTHING = "run --select +safety_text.note_changes"
FORECASTS = DATA / "forecasts" / "notes.parquet"


def test_letters_a_long_template_deletion_and_a_lost_column(warehouse):
    template = words("zyxwvut", 300)
    before = [f"DEAR DR. K{n}, {template}" for n in range(5)] + ["Dear Dr. Ménière"] * 5
    after = ["seven of them"] * 7 + ["six only"] * 6
    letters = notes_of("writer", before, [f"Dear\nDr {text}" for text in among(after, 100)])
    others = notes_of("other", ["Dear Drew"] * 10, ["To my dear Dr K"] * 10)
    memos = notes_of("memos", ["Dear Dr"] * 10, ["Dear Dr"] * 10).assign(note_type="memo")
    notes = pd.concat([letters, others, memos], ignore_index=True)
    warehouse.vars = {
        "change_date": "2009-01-01",
        "compared_note_types": ["progress"],
        "note_opening": "Dear Dr.",
        "min_author_notes": 10,
        "min_note_share": 0.07,
    }
    warehouse.load(notes=notes).dbt(EVERYTHING)

    reasons = warehouse.table("note_authors").set_index("author_id").reason.dropna().to_dict()
    assert reasons == dict.fromkeys(["other", "memos"], "no_notes_of_the_kind")
    primaries = warehouse.sql("select ngram from safety_text__author_ngrams where is_primary")
    assert set(primaries.ngram) == {template, "dear dr meniere", "dear dr seven of them"}
    listed = warehouse.sql("select n_words from safety_text__author_ngrams where ngram like 'zyx%'")
    assert listed.n_words.value_counts().to_dict() == {n: 301 - n for n in (*range(1, 121), 300)}
    counts = warehouse.table("author_periods").set_index("period").n_ngrams
    assert counts["before"] == 300 * 301 // 2 + 6
    assert list(warehouse.table("author_clusters").cluster_number) == [1, 1]
    assert warehouse.table("cluster_ngrams").specificity.isna().all()
    assert warehouse.table("ngram_regression").slope.isna().all()

    warehouse.load(notes=notes.iloc[5:]).dbt(EVERYTHING)
    assert warehouse.holding("zyxwvut") == []
    assert not warehouse.table("note_authors").is_compared.any()
    assert warehouse.table("author_merges").empty

    warehouse.load(notes=notes.drop(columns="author_id"))
    assert "has no column author_id" in warehouse.dbt(EVERYTHING, succeeds=False)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"change_date": "2009-02-30"}, "set it to a date"),
        ({"min_note_share": 10}, "0.1 for 10%"),
        ({"tracked_phrases": ["c/o"]}, "cleaning leaves empty"),
    ],
)
def test_a_bad_setting_stops_the_build(warehouse, settings, message):
    warehouse.load(notes=notes_of("writer", ["seen"], ["seen"]))
    settings = {"change_date": "2009-01-01"} | settings
    output = warehouse.dbt("run --select stg_safety_text__settings", succeeds=False, **settings)
    assert message in output


@pytest.mark.skipif(not FORECASTS.exists(), reason="the real data sets are absent")
def test_forecasts_equal_brute_force_and_show_the_aviation_section(warehouse):
    selection = "run --select +safety_text__author_ngrams"
    warehouse.dbt(selection, notes=str(FORECASTS), change_date="2009-01-01")
    check_author_ngrams(warehouse, corpora(pd.read_parquet(FORECASTS), CHANGE_DATE))

    rises = warehouse.sql("from safety_text__ngram_changes where n_words = 1")
    top = rises.sort_values("share_change").groupby("author_id").tail(2)
    assert top.author_id.nunique() == (top.ngram == "aviation").sum() == 11
