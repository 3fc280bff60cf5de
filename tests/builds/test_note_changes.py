"""Every table of the note comparison, beside brute force and statsmodels, from one build."""

from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportions_ztest

from benchmarks.peers import level_by_level

from ..support import manual, note_reference
from ..support.note_cases import CHANGE_DATE, SETTINGS, generated_notes, written_notes
from ..support.note_reference import PERIODS, check, check_author_ngrams, corpora, parts

N_CLUSTERS = 12


@pytest.fixture(scope="module")
def notes():
    return pd.concat([generated_notes(50), written_notes()], ignore_index=True)


@pytest.fixture(scope="module")
def reference(notes):
    return corpora(notes, CHANGE_DATE, min_notes=10, min_people=2)


@pytest.fixture(scope="module")
def built(shared_warehouse, notes):
    shared_warehouse.load(notes=notes).dbt(
        "build --select +safety_text.note_changes --indirect-selection cautious",
        tracked_phrases=["W1, w0", "w1 w0", "it's ok", "sign1", "never written"],
        author_clusters=N_CLUSTERS,
        **SETTINGS,
    )
    return shared_warehouse


def lists_of(reference, period):
    return {author: own.significant for (author, p), own in reference.items() if p == period}


def test_author_ngrams_equal_brute_force(built, reference):
    check_author_ngrams(built, reference)


def test_the_written_cases(built):
    primaries = built.sql("from safety_text__author_ngrams where is_primary")
    found = primaries.groupby(["author_id", "period"]).ngram.agg(sorted).to_dict()
    assert found["a tenth", "before"] == ["just enough"]
    assert found["repeats", "before"] == [" ".join(["no"] * 9)]
    assert found["one patient", "before"] == ["has gout"]
    assert found["cleaning", "before"] == ["heme lymph saw 12 rise no it ok"]
    assert [len(ngram.split()) for ngram in found["overlapping", "before"]] == [128, 130]
    assert not {("a tenth", "after"), ("repeats", "after"), ("cleaning", "after")} & found.keys()
    assert built.holding("zyxwvut") == ["stg_safety_text__notes"]


def test_authors_left_out_have_a_reason(built):
    left_out = built.sql(
        "from safety_text__note_authors where not is_compared or reason is not null"
    )
    assert dict(zip(left_out.author_id, left_out.reason, strict=True)) == {
        "few before": "too_few_notes_before",
        "few after": "too_few_notes_after",
        "few": "too_few_notes",
        "undated": "no_dated_notes",
    }


def test_changes_hold_the_true_counts_of_both_periods(built, reference):
    rows = []
    for author in lists_of(reference, "before"):
        sides = [reference[author, period] for period in PERIODS]
        for g in sides[0].listed | sides[1].listed:
            rows.append(
                (
                    author,
                    " ".join(g),
                    *(own.count(g) for own in sides),
                    *(g in own.primary for own in sides),
                    (g in sides[0].significant) != (g in sides[1].significant),
                    sides[1].count(g) / len(sides[1].notes)
                    - sides[0].count(g) / len(sides[0].notes),
                )
            )
    columns = "n_notes_before n_notes_after is_primary_before is_primary_after crossed_threshold"
    check(built, "ngram_changes", f"author_id ngram {columns} share_change", rows)


def test_change_tests_equal_statsmodels(built):
    changes = built.table("ngram_changes")
    hits = changes[["n_notes_after", "n_notes_before"]].to_numpy()
    totals = changes[["total_notes_after", "total_notes_before"]].to_numpy()
    fewer = np.minimum(hits.sum(1), (totals - hits).sum(1))
    is_tested = totals.min(1) * fewer >= 10 * totals.sum(1)
    assert 500 < is_tested.sum() < len(changes)
    assert changes[~is_tested][["z_score", "p_value", "q_value"]].isna().all(axis=None)

    tested = changes[is_tested]
    z, p = np.transpose(list(map(proportions_ztest, hits[is_tested], totals[is_tested])))
    assert tested.z_score.to_numpy() == pytest.approx(z, rel=1e-9, abs=1e-12)
    assert tested.p_value.to_numpy() == pytest.approx(p, rel=1e-9, abs=0)
    q = tested.groupby("author_id").p_value.transform(
        lambda p: multipletests(p, method="fdr_bh")[1]
    )
    assert tested.q_value.to_numpy() == pytest.approx(q.to_numpy(), rel=1e-9, abs=0)
    moved = np.where(changes.z_score > 0, "rose", "fell")
    assert list(changes.direction) == list(np.where(changes.q_value < 0.05, moved, "none"))


def test_a_template_is_one_row_for_people(built):
    rows = built.sql("from safety_text__primary_changes where author_id = 'signer 0'")
    assert rows[["n_words", "direction", "change_rank"]].to_numpy().tolist() == [[12, "rose", 1]]


def test_shared_changes(built):
    moved = built.sql("from safety_text__ngram_changes where direction <> 'none'")
    groups = moved.groupby(["ngram", "direction"]).n_notes_after.agg(["size", "sum"])
    shared = {key: tuple(row) for key, row in groups[groups["size"] > 1].iterrows()}
    extended = {
        (" ".join(part), direction, n_authors)
        for (ngram, direction), (n_authors, _) in shared.items()
        for part in parts([tuple(ngram.split())])
    }
    rows = [(*key, *counts, (*key, counts[0]) not in extended) for key, counts in shared.items()]
    check(built, "shared_changes", "ngram direction n_authors n_notes_after is_primary", rows)


def test_summaries_count_long_constituents(built, reference):
    rows = []
    for key, own in reference.items():
        primary = Counter(map(len, own.primary))
        rows += [(*key, n, c, primary[n]) for n, c in Counter(map(len, own.significant)).items()]
    check(built, "ngram_lengths", "author_id period n_words n_ngrams n_primary", rows)

    rows = [
        (*key, len(own.notes), sum(map(len, own.notes)), len(own.significant), len(own.primary))
        for key, own in reference.items()
    ]
    check(built, "author_periods", "author_id period n_notes n_note_words n_ngrams n_primary", rows)


@pytest.mark.parametrize(("kind", "ngrams"), [("all", "significant"), ("primary", "primary")])
def test_the_regression_equals_statsmodels(built, reference, kind, ngrams):
    authors = lists_of(reference, "before")
    x, y = ([len(getattr(reference[a, period], ngrams)) for a in authors] for period in PERIODS)
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    line = built.table("ngram_regression").set_index("ngram_kind").loc[kind]
    columns = ["intercept", "slope", "intercept_error", "slope_error", "r_squared"]
    assert list(line[columns]) == pytest.approx([*fit.params, *fit.bse, fit.rsquared], rel=1e-9)


def test_template_shares(built, reference):
    rows = [
        (note_id, len(words), own.template_words(words, 8))
        for own in reference.values()
        for note_id, words in zip(own.note_ids, own.notes, strict=True)
    ]
    check(built, "note_templates", "note_id n_words n_template_words", rows)


def test_monthly_use_of_phrases(built, reference, notes):
    months = notes.set_index("note_id").written_at.dt.to_period("M").dt.start_time.to_dict()
    texts = defaultdict(list)
    for own in reference.values():
        for note_id, text in zip(own.note_ids, own.texts, strict=True):
            texts[months[note_id]].append(text)
    rows = [
        (phrase, month, 1000 * np.mean([f" {phrase} " in text for text in own]))
        for phrase in ("w1 w0", "it ok", "sign1", "never written")
        for month, own in texts.items()
    ]
    check(built, "phrase_months", "phrase month per_1000_notes", rows)


@pytest.mark.parametrize("period", PERIODS)
def test_the_merge_tree_follows_its_definition(built, reference, period):
    steps = built.sql(f"from safety_text__author_merges where period = '{period}' order by step")
    members, found = {}, []
    for row in steps.itertuples():
        sides = ((row.left_step, row.left_author_id), (row.right_step, row.right_author_id))
        members[row.step] = [a for s, one in sides for a in ([one] if pd.isna(s) else members[s])]
        found.append((tuple(sorted(members[row.step])), row.n_shared_ngrams, row.n_ngrams))
    assert found == list(note_reference.merges(lists_of(reference, period)))


def test_clusters_and_their_ngrams(built, reference):
    members, rows = [], []
    for period in PERIODS:
        lists = lists_of(reference, period)
        everyone = Counter(g for own in lists.values() for g in own)
        for number, group in enumerate(note_reference.clusters(lists, N_CLUSTERS), start=1):
            members += [(period, author, number) for author in group]
            inside = Counter(g for author in group for g in lists[author])
            n_others = len(lists) - len(group)
            rates = {
                g: (n / len(group), (n_others - everyone[g] + n) / n_others)
                for g, n in inside.items()
            }
            distinctive = {g for g, rate in rates.items() if rate[0] >= 0.6 and rate[1] >= 0.8}
            primary = distinctive - parts(distinctive)
            rows += [
                (period, number, " ".join(g), g in distinctive, g in primary, *rates[g])
                for g in primary.union(*(reference[author, period].listed for author in group))
            ]
    check(built, "author_clusters", "period author_id cluster_number", members)
    columns = "period cluster_number ngram is_distinctive is_primary sensitivity specificity"
    check(built, "cluster_ngrams", columns, rows)


def test_the_manuals_queries_find_rows(built):
    queries = manual.blocks("note-changes.md", "sql")
    assert [len(built.sql(query)) > 0 for query in queries] == [True, True, True]


@pytest.mark.parametrize("rereads", [True, False])
def test_the_benchmarks_peer_agrees(built, notes, monkeypatch, rereads):
    monkeypatch.setattr(level_by_level, "MIN_NOTES", 10)
    monkeypatch.setattr(level_by_level, "MIN_PEOPLE", 2)
    usable = notes.dropna(subset=["author_id", "written_at"]).to_dict("records")
    rows = list(level_by_level.author_ngrams(usable, CHANGE_DATE, rereads))
    check(built, "author_ngrams", "author_id period ngram n_words n_notes is_primary", rows)
