"""Term scores worked out with other libraries, to check the SQL against."""

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from scipy import stats
from sklearn.feature_extraction.text import CountVectorizer
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.multitest import multipletests

CELLS = ["positives_with", "positives_without", "negatives_with", "negatives_without"]


def count_terms(sentences, examples, max_words=2, min_people=5):
    """`examples` has report_id, is_positive and person, for the train reports of one label."""
    ngrams = CountVectorizer(ngram_range=(1, max_words), token_pattern=r"\S+").build_analyzer()
    by_report = sentences.groupby("document_id").sentence.agg(list)
    vectoriser = CountVectorizer(
        analyzer=lambda report: [t for s in by_report.get(report, []) for t in ngrams(s)],
        binary=True,
    )
    held = vectoriser.fit_transform(examples.report_id).T.tocsr()
    yes = examples.is_positive.to_numpy(int)
    people = pd.factorize(examples.person)[0]
    a, c = held @ yes, held @ (1 - yes)
    table = pd.DataFrame(
        dict(zip(CELLS, (a, yes.sum() - a, c, (1 - yes).sum() - c), strict=True)),
        index=vectoriser.get_feature_names_out(),
    )
    n_people = [len(set(people[rows])) for rows in np.split(held.indices, held.indptr[1:-1])]
    return table[np.array(n_people) >= min_people].sort_index()


def check_statistics(terms):
    """Every statistic of one label's rows."""
    tested = terms[terms.chi_square.notna()]
    assert_allclose(tested.q_value, multipletests(tested.p_value, method="fdr_bh")[1], rtol=1e-9)
    assert (tested.chi_square_rank == stats.rankdata(-tested.chi_square, "min")).all()

    for row in tested.drop_duplicates(CELLS).itertuples():
        a, b, c, d = (int(getattr(row, cell)) for cell in CELLS)
        test = stats.chi2_contingency([[a, b], [c, d]], correction=False)
        assert_allclose(row.chi_square, test.statistic, rtol=1e-9, atol=1e-12)
        assert_allclose(row.p_value, test.pvalue, rtol=1e-8, atol=1e-300)

        lean = np.sign(a * d - b * c)
        assert row.direction == {1: "positive", 0: "none", -1: "negative"}[lean]
        assert np.sign(round(row.relative_risk - 1, 12)) == lean
        table = np.array([[a, b], [c, d]], float)
        if a == 0 or c == 0:
            table += table.sum(axis=1, keepdims=True) / table.sum()
        risk = Table2x2(table, shift_zeros=False)
        assert_allclose(
            [row.relative_risk, row.relative_risk_low, row.relative_risk_high],
            [risk.riskratio, *risk.riskratio_confint()],
            rtol=1e-9,
        )

        smoothed = ((a + 1) / (a + b + 1)) / ((c + 1) / (c + d + 1))
        paper = smoothed if smoothed >= 1 else -1 / smoothed
        assert_allclose(row.term_score, 0 if paper * lean < 0 else paper, rtol=1e-9)


def check_term_scores(warehouse, reports, report_labels, max_words=2):
    splits = warehouse.sql("select document_id as report_id, split from int_safety_text__documents")
    people = (
        reports.report_id
        if "person_id" not in reports
        else reports.person_id.fillna(reports.report_id)
    )
    examples = report_labels.merge(splits).merge(reports[["report_id"]].assign(person=people))
    sentences, terms = warehouse.table("sentences"), warehouse.table("term_scores")
    assert set(terms.label) == set(examples.label)
    for label, own in terms.groupby("label"):
        train = examples[(examples.label == label) & (examples.split == "train")]
        expected = count_terms(sentences, train, max_words)
        found = own.set_index("term")[CELLS].sort_index()
        same = (
            found.index.equals(expected.index) and (found.to_numpy() == expected.to_numpy()).all()
        )
        assert same, label
        check_statistics(own)
