"""Control charts on cases worked out here, and emerging terms against SciPy."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from statsmodels.stats.multitest import multipletests

from ..support.months import WORDS, month, training_reports, unit_reports
from ..support.warehouse import Warehouse

RUN = "run -s +models/monitoring"
LOW, HIGH = "delta", "golf"


def mix(n_high):
    """Twenty reports. Each that is high, not low, adds 1.5 points to the mean percentile."""
    return [HIGH] * n_high + [LOW] * (20 - n_high)


# Two years that swing about 10 in 20. With a deviation of 15, the standard error of a month is
# 15 * sqrt(1/20 + 1/480) = 3.4 points, a little more with the borrowed variance: so 15 in 20 passes
# two standard errors and 18 in 20 passes three.
STEADY = [mix(11), mix(9)] * 12
CASES = {
    "steady": [mix(11), mix(9)] * 5,
    "spike": [mix(10), mix(19), mix(19), mix(9)],
    "drop": [mix(1)],
    "twice": [mix(16), mix(10), mix(16)],
    "far apart": [mix(16), mix(9), mix(9), mix(16)],
    "opposite": [mix(16), mix(4)],
    "shift": [mix(12)] * 9,
    "eight": [mix(12)] * 8 + [mix(8)],
    "trend": [mix(n) for n in (7, 8, 9, 10, 11, 12, 13)],
    "gap": [mix(16), [], [HIGH] * 4, mix(16)],
    # The feed stops on the 20th of month 34.
    "unfinished": [mix(11), mix(9)] * 5 + [["juliet"] * 20],
}
ALERTS = {
    ("spike", 25): ("beyond_limits", "up"),
    ("drop", 24): ("beyond_limits", "down"),
    ("twice", 26): ("two_of_three", "up"),
    ("shift", 32): ("shift", "up"),
    ("trend", 30): ("trend", "up"),
    ("gap", 27): ("two_of_three", "up"),
}


def word_reports():
    """A new word, a rising one, a date, and one patient's name, among words drawn by chance."""
    rng = np.random.default_rng(0)
    vocabulary = [f"w{number}" for number in range(60)]
    frames = []
    for unit in ("north", "south"):
        months = [[list(rng.choice(vocabulary, 6)) for _ in range(30)] for _ in range(10)]
        for words in months[-1][:12]:
            words += ["gizmo", "10/31/2022"] if unit == "north" else ["w7", "zyxwvut"]
        texts = [[" ".join(words) for words in reports] for reports in months]
        frames.append(unit_reports(unit, texts, first=24))
    reports = pd.concat(frames)
    return reports.assign(person_id=np.where(reports.text.str.contains("zyxwvut"), "p1", None))


TRAINING = training_reports()
REPORTS = pd.concat(
    [
        TRAINING.drop(columns="is_positive"),
        *(unit_reports(unit, STEADY + months) for unit, months in CASES.items()),
        unit_reports("new", [mix(10), mix(20)], first=30),
        unit_reports("typing error", [mix(1)], first=1200),
        word_reports(),
    ],
    ignore_index=True,
).fillna({"split": "train"})
LABELS = TRAINING[["report_id", "is_positive"]].assign(label="error")


def alerts_of(warehouse):
    numbers = {month(number): number for number in range(40)}
    return {
        (row.unit, numbers[row.month]): (row.rule, row.direction)
        for row in warehouse.table("alerts").itertuples()
    }


def chart_of(warehouse, unit):
    rows = warehouse.table("unit_months")
    return rows[rows.unit == unit].sort_values("month", ignore_index=True)


@pytest.fixture(scope="module")
def built(shared_warehouse):
    shared_warehouse.vars["max_ngram_words"] = 1
    shared_warehouse.load(reports=REPORTS, report_labels=LABELS).dbt(RUN)
    return shared_warehouse


@pytest.fixture(scope="module")
def rebuilt(built, tmp_path_factory):
    """More labels, all from the last year of one unit; a frozen baseline; and an earlier day."""
    warehouse = Warehouse(tmp_path_factory.mktemp("rebuilt"))
    warehouse.path.write_bytes(built.path.read_bytes())
    reviewed = REPORTS[(REPORTS.unit == "steady") & (REPORTS.reported_at >= month(24))]
    more = reviewed[["report_id"]].assign(label="error", is_positive=reviewed.text == HIGH)
    reports = REPORTS.assign(text=REPORTS.text.str.replace("gizmo", "widget"))
    warehouse.load(reports=reports, report_labels=pd.concat([LABELS, more]))
    warehouse.dbt(RUN, max_ngram_words=1, baseline_end="2021-12-31", monitor_as_of="2022-10-31")
    return warehouse


def test_each_rule_fires_where_it_should_and_nowhere_else(built):
    assert alerts_of(built) == ALERTS


def test_limits_come_from_the_two_years_before(built):
    ranked = built.sql("""
        select percentile, reported_at from int_safety_text__ranked_reports
        join int_safety_text__documents as documents using (document_id)
        where documents.unit = 'spike'
    """)
    for row in chart_of(built, "spike").iloc[2:].itertuples():
        start = row.month - pd.DateOffset(months=24)
        before = ranked.percentile[ranked.reported_at.between(start, row.month, "left")]
        variance = (before.var() * (len(before) - 1) + 10 * 100**2 / 12) / (len(before) + 9)
        error = np.sqrt(variance * (1 / 20 + 1 / len(before)))
        assert row.n_baseline_reports == len(before)
        assert_allclose(
            [row.lower_limit, row.lower_warning, row.centre, row.upper_warning, row.upper_limit],
            before.mean() + error * np.array([-3, -2, 0, 2, 3]),
        )


def test_months_that_cannot_be_judged_say_why(built):
    gap = chart_of(built, "gap").iloc[25:27]
    assert gap.status.tolist() == ["no_reports", "too_few_reports"]
    assert gap.mean_percentile.isna().tolist() == [True, False]
    last = chart_of(built, "unfinished").iloc[-1]
    assert (last.status, last.is_alert) == ("unfinished", False)
    assert last.mean_percentile > last.upper_limit
    assert chart_of(built, "new").status.tolist() == ["no_baseline"] * 2
    assert chart_of(built, "typing error").empty


def test_an_alert_says_what_moved_and_why(built):
    alerts = built.table("alerts").set_index("unit")
    spike = alerts.loc["spike"]
    assert (spike.terms, spike.rarer_terms) == (HIGH, LOW)
    assert (spike.last_month, spike.is_ongoing) == (month(26), False)
    assert spike.message == (
        f"spike: the error score rose in 2022-02, when its 20 reports averaged percentile "
        f"{spike.mean_percentile:.0f} against a usual {spike.centre:.0f}, outside the control "
        "limits. More reports say: golf. Fewer say: delta."
    )
    assert (alerts.terms["drop"], alerts.is_ongoing["drop"]) == (LOW, True)
    term = built.table("alert_terms").set_index(["unit", "term"]).loc["shift", HIGH]
    assert (term.reports_with, term.n_reports) == (9 * 12, 9 * 20)


def test_retraining_raises_no_alert(built, rebuilt):
    scores = [w.table("term_scores").set_index("term").term_score[WORDS] for w in (built, rebuilt)]
    assert scores[1][HIGH] > 2 * scores[0][HIGH]
    assert alerts_of(rebuilt) == ALERTS


def test_a_frozen_baseline_stays(rebuilt):
    after = chart_of(rebuilt, "shift").iloc[24:]
    assert (after.last_baseline_month == month(23)).all()
    assert after.centre.nunique() == after.upper_limit.nunique() == 1
    assert chart_of(rebuilt, "unfinished").month.max() == month(33)


def test_emerging_terms_equal_scipy(built):
    reports = REPORTS[REPORTS.reported_at.between(month(9), month(34), "left")]
    held = reports.assign(term=reports.text.str.split().map(set).map(list)).explode("term")
    held = held[~held.term.isin(["10/31/2022", "zyxwvut"])]

    def tests(unit):
        own, words = (f if unit == "(all)" else f[f.unit == unit] for f in (reports, held))
        n_now = (own.reported_at >= month(33)).sum()
        if n_now < 5 or len(own) - n_now < 30:
            return
        for term, is_now in (words.reported_at >= month(33)).groupby(words.term):
            a, c = is_now.sum(), (~is_now).sum()
            if a + c >= 5:
                table = [[a, n_now - a], [c, len(own) - n_now - c]]
                yield unit, term, a, c, stats.fisher_exact(table, "greater").pvalue

    columns = ["unit", "term", "reports_with", "baseline_reports_with", "p_value"]
    families = [
        pd.DataFrame([row for unit in units for row in tests(unit)], columns=columns)
        for units in (["(all)"], reports.unit.unique())
    ]
    expected = pd.concat(
        f.assign(q_value=multipletests(f.p_value, method="fdr_bh")[1], n_tests=len(f))
        for f in families
    )
    expected = expected[expected.q_value <= 0.05].set_index(["unit", "term"]).sort_index()
    found = built.table("emerging_terms").query("is_latest").set_index(["unit", "term"])
    assert {("north", "gizmo"), ("(all)", "gizmo"), ("south", "w7")} <= set(found.index)
    assert set(found.index) == set(expected.index)
    assert_allclose(found.sort_index()[list(expected)], expected, rtol=1e-8)


def test_an_edited_word_leaves_every_table(rebuilt):
    assert "widget" in set(rebuilt.table("emerging_terms").term)
    assert rebuilt.holding("gizmo") == []
