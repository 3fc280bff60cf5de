import pandas as pd
import pytest

from ..support.reference import check_statistics, check_term_scores
from ..support.samples import from_rows, hospital

TERM_SCORES = "run --select +safety_text__term_scores"


def table_of(a, b, c, d):
    counts = {("x all", True): a, ("y all", True): b, ("x all", False): c, ("y all", False): d}
    return [row for row, count in counts.items() for _ in range(count)]


@pytest.mark.parametrize("max_words", [1, 3])
def test_counts_and_statistics_equal_other_libraries(warehouse, max_words):
    inputs = hospital(1500, ("error", "technology", "allergic_reaction"))
    reports = inputs["reports"]
    # Long reports are counted another way, and people with many reports test the floor.
    reports.loc[:9, "text"] = [" ".join(reports.text[n : n + 90]) for n in range(10)]
    reports.loc[100:400, "person_id"] = [f"frequent {n % 7}" for n in range(301)]
    inputs["report_labels"] = inputs["report_labels"].sample(frac=0.8, random_state=0)
    warehouse.load(**inputs).dbt(
        f"{TERM_SCORES} +safety_text__sentences", max_ngram_words=max_words
    )
    check_term_scores(warehouse, **inputs, max_words=max_words)


def test_known_tables(warehouse):
    small, large = (
        from_rows(table_of(40, 30, 10, 20), "small"),
        from_rows(table_of(61, 17493, 95, 84145), "large"),
    )
    for frame in small.values():
        frame["report_id"] = "small " + frame.report_id
    warehouse.load(**{name: pd.concat([small[name], large[name]]) for name in small}).dbt(
        TERM_SCORES
    )

    terms = warehouse.table("term_scores").set_index(["label", "term"])
    assert terms.chi_square["small", "x"] == pytest.approx(4.76, abs=0.005)
    assert terms.chi_square["large", "x"] == pytest.approx(52.307, abs=0.0005)
    undefined = warehouse.sql(
        "from safety_text__term_scores where term = 'all'"
        " and coalesce(chi_square, p_value, q_value, chi_square_rank) is null"
    )
    assert len(undefined) == 2
    check_statistics(terms.loc["large"])


def test_a_term_in_no_positive_report_never_points_positive(warehouse):
    rows = [("harm", True)] * 10 + [("calm", False)] * 500 + [("quiet", False)] * 5
    warehouse.load(**from_rows(rows)).dbt(TERM_SCORES)
    quiet = warehouse.table("term_scores").set_index("term").loc["quiet"]
    assert (quiet.direction, quiet.term_score) == ("negative", 0)
    assert quiet.relative_risk < 1


def test_settings_give_the_papers_form(warehouse):
    # The class sizes of the paper's training half, whose quartiles are 1.22 and -3.27.
    rows = [("yes", True), ("no", False)] + [("a", True)] * 35518 + [("a", False)] * 21486
    warehouse.load(**from_rows(rows)).dbt(TERM_SCORES, min_reports=1, zero_reversed_scores=False)
    scores = warehouse.table("term_scores").set_index("term").term_score
    assert scores[["yes", "no"]].tolist() == pytest.approx([1.21, -3.31], abs=0.005)


def test_a_verdict_for_one_label_brings_no_held_out_answer_into_another(warehouse):
    inputs = hospital(600, ("error", "technology"))
    labels = inputs["report_labels"]
    labels["source"] = labels.label.map({"error": "review_queue"})
    warehouse.load(**inputs).dbt(TERM_SCORES)

    answers = warehouse.sql("from int_safety_text__answers where split = 'train'")
    assert answers.label.value_counts().error > answers.label.value_counts().technology
    terms = warehouse.table("term_scores").groupby("label").first()
    counts = terms.filter(regex="tives_with").sum(axis=1)
    assert counts.to_dict() == answers.label.value_counts().to_dict()
