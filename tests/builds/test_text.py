from collections import Counter

import pytest

from ..support.samples import from_rows
from ..support.text_cases import case_reports, wrong_cases


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.load(reports=case_reports()).dbt(min_reports=1, max_ngram_words=3)
    return shared_warehouse


def test_clinical_text_cases(built):
    assert wrong_cases(built.table("sentences")) == {}


def test_tokens_keep_sentence_and_position(built):
    tokens = built.sql("from safety_text__tokens where document_id = 'case 7' order by 3, 4")
    rows = tokens[["sentence_number", "word_number", "token"]].to_numpy().tolist()
    assert rows[-3:] == [[1, 8, "noon"], [2, 1, "pt"], [2, 2, "fell"]]


def test_ngrams_are_counted_within_sentences(built):
    written = Counter()
    for row in built.table("sentences").itertuples():
        words = row.sentence.split(" ")
        for n in (1, 2, 3):
            written.update(
                (row.document_id, " ".join(words[i : i + n])) for i in range(len(words) - n + 1)
            )
    terms = built.table("document_terms").set_index(["document_id", "term"])
    counts = built.table("term_counts").set_index("term")
    assert terms.n_occurrences.to_dict() == written
    assert counts.n_reports.to_dict() == Counter(term for _, term in written)
    assert "noon pt" not in counts.index
    assert counts.n_words["gave 2.5 mg"] == 3


def test_a_build_without_labels_scores_nothing(built):
    assert built.table("predictions").empty


def test_stems_are_shown_by_their_commonest_form(warehouse):
    rows = [("kept falling", True)] * 8 + [("keeps falls", True), ("kept falls", True)] * 2
    rows += [("walked well", False)] * 12
    warehouse.load(**from_rows(rows)).dbt(stemming=True, methods=["relative_risk", "elastic_net"])

    terms = warehouse.table("term_scores").set_index("term")
    assert terms.loc["falling", ["stem", "positives_with"]].tolist() == ["fall", 12]
    assert terms.loc["kept falling", ["stem", "positives_with"]].tolist() == ["kept fall", 10]
    assert "falls" not in terms.index
    assert warehouse.table("term_counts").set_index("term").n_reports["falling"] == 12
    scores = warehouse.table("report_scores").set_index(["method", "report_id"]).score
    assert scores["relative_risk", "r8"] == pytest.approx(terms.term_score["falling"])
    assert scores["elastic_net", "r9"] == scores["elastic_net", "r0"]

    output = warehouse.dbt(
        "run -s +int_safety_text__relative_risk_scores",
        freeze_models=True,
        methods=["relative_risk"],
        succeeds=False,
    )
    assert "safety_text__stemming" in output
