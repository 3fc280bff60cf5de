"""The words that mark each label."""

from ..charts import BLUE, LOG_TICKS, axis, figure, intervals, named_rows, rows_height, upright
from ..page import Block, Chart, Section, Table, Tabs
from ..tables import Row, Tables, distinct_terms
from ..words import name

TERMS = """
    select label, term, relative_risk as value,
        relative_risk_low as low, relative_risk_high as high,
        positives_with, positives_with + positives_without as positives,
        negatives_with, negatives_with + negatives_without as negatives
    from {term_scores}
    where list_contains($1, label) and direction = 'positive' and q_value < 0.05
    qualify row_number() over (partition by label order by chi_square desc, term) <= 200
    order by chi_square desc, n_words desc, term
"""
MISSED = """
    select label, term, n_reports from {attention_terms}
    where list_contains($1, label) and is_missing_from_keywords
        and label in (select label from {keyword_hits})
    qualify row_number() over (partition by label order by n_reports desc, term) <= 10
    order by n_reports desc, term
"""


def top_terms(tables: Tables) -> Section | None:
    missed = tables.by_label(MISSED)
    panels: dict[str, list[Block]] = {}
    for label, rows in tables.by_label(TERMS).items():
        panels[label] = [_forest(label, distinct_terms(rows, 20) or rows[:20])]
        if label in missed:
            cells = [[row["term"], f"{row['n_reports']:,}"] for row in missed[label]]
            caption = (
                "The attention network leans on these, and your keyword list has none of them."
            )
            panels[label].append(
                Table("Keywords to consider", ["Term", "#Reports"], cells, caption)
            )
    introduction = (
        "The words and phrases most firmly tied to each label, strongest evidence first. "
        "A word is listed once, in its strongest term. "
        "Terms show what is written about a case, which need not be what caused it."
    )
    return Section("terms", "Telling words", introduction, [Tabs(panels)]) if panels else None


def _forest(label: str, rows: list[Row]) -> Chart:
    hover = [
        "{term}: {value:,.1f} times as common ({low:,.1f} to {high:,.1f})\n"
        "in {positives_with:,} of {positives:,} cases, "
        "and {negatives_with:,} of {negatives:,} others".format(**row)
        for row in rows
    ]
    return Chart(
        f"Terms that point to “{name(label)}”",
        figure(
            [intervals(rows, BLUE, hover)],
            axis(
                "Times as common in cases as in the rest (relative risk)",
                type="log",
                tickvals=LOG_TICKS,
                tickformat=",",
            ),
            named_rows([row["term"] for row in rows]),
            rows_height(len(rows)),
            shapes=[upright(1)],
        ),
        "Bars are 95% intervals. A term at 1 would be as common in both. Hover for counts.",
    )
