"""How well each method finds each label, on rows that it never saw."""

from .. import charts
from ..charts import AMBER, BLUE, GREY, PALE, PALETTE, axis, column, figure, in_legend
from ..page import Block, Chart, Grid, Section, Table, Tabs, Text
from ..tables import Row, Tables, grouped
from ..words import count, method_name, name, percent

METRICS = """
    select label, method, metric, value, low, high, n_positive, n_negative,
        coalesce(model_id in (select model_id from {models} where is_chosen), false) as is_chosen
    from {metrics}
    where list_contains($1, label) and split = 'test' and value is not null
        and metric in ('average_precision', 'sensitivity', 'ppv')
    qualify row_number() over (
        partition by label, metric order by is_chosen desc, value desc, method
    ) <= 12
    order by value desc, method
"""
CURVES = """
    select label, method, sensitivity, ppv from {thresholds}
    where list_contains($1, label) and split = 'test' and sensitivity > 0 and ppv is not null
    qualify row_number() over (
        partition by label, method, round(sensitivity, 2) order by threshold desc
    ) = 1
    order by threshold desc
"""
SWEEP = """
    select label, method, n_terms, n_features, average_precision, is_used from {sentence_sweep}
    where list_contains($1, label) and average_precision is not null
    order by n_terms nulls last, method
"""
KEYWORDS = """
    select * from {keyword_comparison} where list_contains($1, label) and split = 'test'
    order by approach
"""
APPROACHES = {
    "keywords": "Every report with a keyword",
    "model": "Every report that the model flags",
    "model_same_cases": "The top scores, until as many cases are found as by keywords",
}


def methods(tables: Tables) -> Section | None:
    curves, sweeps, keywords = map(tables.by_label, (CURVES, SWEEP, KEYWORDS))
    metrics = tables.by_label(METRICS)
    panels: dict[str, list[Block]] = {}
    for label, rows in metrics.items():
        ranked = [row for row in rows if row["metric"] == "average_precision"]
        if not ranked:
            continue
        drawn = [_comparison(ranked)]
        if label in curves:
            drawn.append(_curves(curves[label], ranked))
        if label in sweeps:
            drawn.append(_sweep(sweeps[label]))
        panels[label] = [_summary(label, rows), Grid(drawn)]
        if label in keywords:
            panels[label].append(_keywords(keywords[label]))
    introduction = "Measured on labelled examples that were kept from the models as a test."
    title = "How far to trust the scores"
    return Section("methods", title, introduction, [Tabs(panels)]) if panels else None


def _summary(label: str, rows: list[Row]) -> Text:
    n_cases, n_all = rows[0]["n_positive"], rows[0]["n_positive"] + rows[0]["n_negative"]
    chosen = {row["metric"]: row for row in rows if row["is_chosen"]}
    text = ""
    if {"sensitivity", "ppv"} <= chosen.keys():
        found, right = chosen["sensitivity"], chosen["ppv"]
        n_cases, n_all = found["n_positive"], found["n_positive"] + found["n_negative"]
        text = (
            f"For “{name(label)}”, the model in use flags {percent(found['value'])} of the true "
            f"cases, and {percent(right['value'])} of what it flags is a true case. "
        )
    text += f"The test holds {count(n_cases, 'case')} among {count(n_all, 'example')}"
    return Text(text + (", which is few, so these figures are rough." if n_cases < 50 else "."))


def _comparison(rows: list[Row]) -> Chart:
    names = [method_name(r["method"]) + (" (in use)" if r["is_chosen"] else "") for r in rows]
    hover = [
        f"{method}: {row['value']:.2f}"
        + (" ({low:.2f} to {high:.2f})".format(**row) if row["low"] is not None else "")
        for method, row in zip(names, rows, strict=True)
    ]
    return Chart(
        "The methods compared",
        figure(
            [charts.intervals(rows, [BLUE if row["is_chosen"] else GREY for row in rows], hover)],
            axis("Average precision", range=[0, 1.02], dtick=0.5),
            charts.named_rows(names),
            shapes=[charts.upright(_prevalence(rows))],
        ),
        "1 is perfect, and the dotted line is guessing. Bars are 95% intervals. "
        "The method in use was chosen on other examples, so it need not come first here.",
    )


def _curves(rows: list[Row], ranked: list[Row]) -> Chart:
    """Ten colours could not be told apart, so only the method in use and the keywords have one."""
    curves = grouped(rows, "method")
    traces: list[charts.Figure] = []
    for entry in sorted(ranked, key=lambda r: (r["is_chosen"], r["method"] == "keywords")):
        if not (curve := curves.get(entry["method"])):
            continue
        recall, precision = column(curve, "sensitivity", 3), column(curve, "ppv", 3)
        colour = BLUE if entry["is_chosen"] else AMBER if entry["method"] == "keywords" else PALE
        width = 1.2 if colour == PALE else 2.5
        # Steps, since a straight line between two thresholds would overstate precision.
        trace = charts.line(
            [0, *recall], [precision[0], *precision], colour, shape="vh", width=width
        )
        method = method_name(entry["method"])
        trace |= {"hovertext": charts.plain(method), "hoverinfo": "x+y+text"}
        if colour != PALE or not traces:
            trace = in_legend(trace, "Others" if colour == PALE else method)
        traces.append(trace)
    share = {"range": [0, 1.02], "tickformat": ".0%", "dtick": 0.25, "tickangle": 0}
    return Chart(
        "Cases found against false alarms",
        figure(
            traces,
            axis("Cases found (recall)", **share),
            axis("Flags that are right (precision)", **share),
        ),
        "Reading further down the scores moves to the right. Higher is better.",
    )


def _sweep(rows: list[Row]) -> Chart:
    sizes = list(dict.fromkeys(row["n_terms"] for row in rows))
    traces = []
    for colour, (method, own) in zip(PALETTE, grouped(rows, "method").items(), strict=False):
        hover = [
            f"{method_name(method)}: {row['average_precision']:.2f}, from "
            f"{count(row['n_features'], 'term')}{' (in use)' if row['is_used'] else ''}"
            for row in own
        ]
        places = [sizes.index(row["n_terms"]) for row in own]
        trace = charts.points(places, column(own, "average_precision"), colour, hover)
        trace["marker"]["size"] = [14 if row["is_used"] else 6 for row in own]
        style = {"mode": "lines+markers", "line": {"color": colour, "width": 1.5}}
        traces.append(in_legend(trace | style, method_name(method)))
    ticks = {"tickvals": list(range(len(sizes))), "ticktext": [str(n or "all") for n in sizes]}
    return Chart(
        "Reading only the telling sentences",
        figure(
            traces,
            axis("Top terms that pick the sentences", **ticks),
            axis("Average precision", range=[0, 1.05]),
        ),
        "Each model is given only the sentences that hold a top term. "
        "The large point is the choice in use, made on validation examples.",
    )


def _keywords(rows: list[Row]) -> Table:
    numbers = ("reports_to_review", "cases_found", "false_alarms", "extra_cases")
    return Table(
        "Against keyword search",
        [
            "If you read",
            "#Reports to read",
            "#Cases found",
            "#False alarms",
            "#Cases with no keyword",
        ],
        [[APPROACHES[row["approach"]], *(f"{row[n] or 0:,}" for n in numbers)] for row in rows],
        f"Counted among the {rows[0]['n_reports']:,} test reports.",
    )


def _prevalence(rows: list[Row]) -> float:
    return float(rows[0]["n_positive"] / (rows[0]["n_positive"] + rows[0]["n_negative"]))
