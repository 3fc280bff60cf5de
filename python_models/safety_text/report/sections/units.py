"""Which units changed, and which stand apart from their peers."""

from .. import charts
from ..charts import BLUE, GREY, PALE, RED, axis, column, figure, line, points
from ..page import Block, Chart, Finding, Grid, Level, Section, Table, Tabs, Text
from ..tables import Row, Tables, distinct_terms, grouped
from ..words import NONE, count, is_fragment, name, shorten, some

MAX_ALERTS = 12
MAX_FINDINGS = 3
SCALE = "Level (mean percentile)"

ALERTS = """
    select *, direction = 'up' and last_month > latest - interval 3 month as is_recent_rise,
        count(*) over () as n_alerts, count(*) filter (is_recent_rise) over () as n_recent_rises
    from {alerts} cross join (select max(month) as latest from {unit_months})
    order by is_recent_rise desc, is_ongoing desc, last_month desc, abs(z_score) desc, label, unit
    limit $1
"""
MONTHS = """
    with shown as (
        select label, unit, sum(n_reports) as size, max(month) as latest,
            row_number() over (
                partition by label
                order by max((month, z_score)) filter (rule is not null and direction = 'up') desc
                    nulls last, size desc, unit
            ) as place,
            count(*) over (partition by label) as n_units
        from {unit_months}
        where list_contains($1, label)
        group by label, unit
        having bool_or(status = 'judged')
    )

    select label, unit, month, status, n_reports, mean_percentile, centre,
        lower_limit, upper_limit, rule, n_units
    from {unit_months} inner join shown using (label, unit)
    where place <= 6 and month > latest - interval 36 month
    order by place, month
"""
EMERGING = """
    select * from {emerging_terms}
    order by month desc, q_value, n_words, term, unit
    limit 300
"""
FUNNELS = """
    select label, unit, peer_group, n_reports, mean_percentile, funnel_centre, funnel_position,
        funnel_low_95, funnel_high_95, funnel_low_998, funnel_high_998, n_peers,
        mean_percentile > funnel_high_998 as is_high, mean_percentile < funnel_low_998 as is_low
    from {unit_scores}
    where list_contains($1, label) and funnel_high_998 is not null
    qualify dense_rank() over (partition by label order by n_peers desc, peer_group) <= 4
        and row_number() over (
            partition by label, peer_group order by is_high or is_low desc, n_reports desc, unit
        ) <= 80
    order by n_reports, unit
"""


def alerts(tables: Tables) -> Section | None:
    raised, months = tables.rows(ALERTS, MAX_ALERTS), tables.by_label(MONTHS)
    emerging = distinct_terms(tables.rows(EMERGING), 8)
    blocks: list[Block] = []
    findings = []
    if raised:
        blocks.append(_alert_table(raised))
        recent = [row for row in raised if row["is_recent_rise"]]
        findings += [_alert_finding(row) for row in recent[:MAX_FINDINGS]]
        if others := list(dict.fromkeys(row["unit"] for row in recent[MAX_FINDINGS:])):
            headline = count(raised[0]["n_recent_rises"] - MAX_FINDINGS, "more recent rise")
            findings.append(Finding(Level.READ, headline, f"See {', '.join(others[:5])}."))
    elif months:
        blocks.append(Text("No unit has raised an alert."))
    if months:
        blocks.append(Tabs({label: _control_charts(label, rows) for label, rows in months.items()}))
    if emerging:
        blocks.append(_emerging_table(emerging))
        month = emerging[0]["month"]
        terms = [f"“{row['term']}”" for row in emerging if row["month"] == month]
        findings.append(
            Finding(Level.READ, f"Words on the rise in {month:%B %Y}", some(terms) + ".")
        )
    introduction = (
        "Each unit is held against its own earlier months. An alert means that its reports read "
        "differently, which is a reason to ask why and not yet a finding about care."
    )
    return Section("alerts", "What changed", introduction, blocks, findings) if blocks else None


def _alert_finding(row: Row) -> Finding:
    when = f"since {row['month']:%b %Y}" if row["is_ongoing"] else f"in {_months(row)}"
    headline = f"{row['unit']}: more reports read like “{name(row['label'])}” {when}"
    detail = f"They more often say: {words}." if (words := _words(row)) else ""
    return Finding(Level.ACT if row["is_ongoing"] else Level.READ, headline, detail, row["label"])


def _months(alert: Row) -> str:
    first, last = (f"{alert[end]:%b %Y}" for end in ("month", "last_month"))
    if alert["is_ongoing"]:
        return f"Since {first}"
    return first if first == last else f"{first.removesuffix(last[-5:])} to {last}"


def _words(alert: Row) -> str:
    return ", ".join(word for word in (alert["terms"] or "").split(", ") if not is_fragment(word))


def _alert_table(rows: list[Row]) -> Table:
    cells = [
        [
            row["unit"],
            name(row["label"]),
            _months(row),
            f"{'Rose' if row['direction'] == 'up' else 'Fell'} "
            f"from {row['centre']:.0f} to {row['mean_percentile']:.0f}",
            f"{row['n_reports']:,}",
            _words(row) or NONE,
        ]
        for row in rows
    ]
    caption = "Levels run from 0 to 100, as in the charts. The figures are of the first month."
    if rows[0]["n_alerts"] > len(rows):
        caption += f" These are {len(rows)} of {rows[0]['n_alerts']:,}, recent rises first."
    headings = ["Unit", "Label", "When", "Level", "#Reports", "More reports say"]
    return Table("Alerts", headings, cells, caption)


def _control_charts(label: str, rows: list[Row]) -> list[Block]:
    units = grouped(rows, "unit")
    text = (
        f"Each point is a month: how much its reports read like “{name(label)}”, from 0 to 100, "
        "where 50 is typical. The band is the unit's usual range. Red months break a control-chart "
        "rule, and grey ones are not judged: unfinished, too small or too early."
    )
    if rows[0]["n_units"] > len(units):
        text += (
            f" These are {len(units)} of {rows[0]['n_units']:,} judged units, latest rises first."
        )
    return [Text(text), Grid([Chart(unit, _control_chart(own)) for unit, own in units.items()])]


def _control_chart(rows: list[Row]) -> charts.Figure:
    months = [f"{row['month']:%Y-%m-%d}" for row in rows]
    values = column(rows, "mean_percentile", 1)
    colours = [RED if r["rule"] else BLUE if r["status"] == "judged" else PALE for r in rows]
    hover = [
        f"{row['month']:%b %Y}: {value}, from {count(row['n_reports'], 'report')}"
        for row, value in zip(rows, values, strict=True)
    ]
    # A bar for each month, since a filled line would run across the months that have no limits.
    limited = [(m, r) for m, r in zip(months, rows, strict=True) if r["upper_limit"] is not None]
    band = {
        "type": "bar",
        "x": [month for month, _ in limited],
        "base": [round(row["lower_limit"], 1) for _, row in limited],
        "y": [round(row["upper_limit"] - row["lower_limit"], 1) for _, row in limited],
        "width": 31 * 86_400_000,
        "marker": {"color": "#e6edf5"},
        "hoverinfo": "skip",
        "showlegend": False,
    }
    traces = [
        band,
        line(months, column(rows, "centre", 1), GREY, width=1, dash="dot", shape="hvh"),
        line(months, values, PALE),
        points(months, values, colours, hover, size=7),
    ]
    dates = axis(type="date", showgrid=False, tickformat="%b<br>%Y", nticks=5, tickangle=0)
    return figure(traces, dates, axis(SCALE, range=[0, 100]), 220)


def _emerging_table(rows: list[Row]) -> Table:
    cells = [
        [
            row["term"] + (" (new)" if row["is_new"] else ""),
            "All units" if row["unit"] == "(all)" else row["unit"],
            f"{row['month']:%b %Y}",
            "{reports_with:,} of {n_reports:,}".format(**row),
            "{baseline_reports_with:,} of {n_baseline_reports:,}".format(**row),
        ]
        for row in rows
    ]
    headings = ["Term", "Where", "Month", "#Reports that month", "#In the months before"]
    return Table("Words on the rise", headings, cells, "Each rose by more than chance explains.")


def funnels(tables: Tables) -> Section | None:
    panels: dict[str, list[Block]] = {}
    apart = []
    for label, rows in tables.by_label(FUNNELS).items():
        groups = sorted(grouped(rows, "peer_group").items(), key=lambda group: -len(group[1]))
        panels[label] = [Grid([_funnel(group, own) for group, own in groups])]
        apart += [(row["unit"], label) for row in reversed(rows) if row["is_high"]]
    findings = []
    if apart:
        headline = f"{count(len({unit for unit, _ in apart}), 'unit')} well above similar units"
        detail = some([f"{unit} for {name(label)}" for unit, label in apart], 4) + "."
        findings.append(Finding(Level.READ, headline, detail, apart[0][1]))
    introduction = (
        "How much each unit's reports read like the label, from 0 to 100, over the whole period. "
        "The limits allow for chance, which moves small units most, and for the usual spread "
        "between peers. A unit outside the solid lines (99.8%) is red: it differs from its peers, "
        "if only in what it reports. The dashed lines are 95%."
    )
    section = Section("units", "Units compared", introduction, [Tabs(panels)], findings)
    return section if panels else None


def _funnel(group: str | None, rows: list[Row]) -> Chart:
    sizes = column(rows, "n_reports")
    traces = [line(sizes, column(rows, "funnel_centre", 1), GREY, width=1, dash="dot")]
    for side in ("low", "high"):
        traces.append(line(sizes, column(rows, f"funnel_{side}_95", 1), PALE, dash="dash"))
        traces.append(line(sizes, column(rows, f"funnel_{side}_998", 1), GREY))
    is_apart = [row["is_high"] or row["is_low"] for row in rows]
    hover = [
        f"{shorten(r['unit'], 50)}: {r['mean_percentile']:.0f}, "
        f"from {count(r['n_reports'], 'report')}"
        for r in rows
    ]
    colours = [RED if apart else BLUE for apart in is_apart]
    names = [
        charts.plain(shorten(row["unit"], 24))
        if len(rows) <= 8 or (apart and sum(is_apart) <= 12)
        else ""
        for row, apart in zip(rows, is_apart, strict=True)
    ]
    labelled = {
        "mode": "markers+text",
        "text": names,
        "textposition": "top center",
        "cliponaxis": False,
    }
    traces.append(points(sizes, column(rows, "mean_percentile", 1), colours, hover) | labelled)
    n_peers = rows[0]["n_peers"]
    scale = (
        {"type": "log", "tickvals": charts.LOG_TICKS, "tickformat": ","}
        if sizes[-1] > 20 * sizes[0]
        else {}
    )
    return Chart(
        f"Peer group: {group}" if group and group != "(all)" else "All units",
        figure(traces, axis("Reports", **scale), axis(SCALE)),
        f"{len(rows)} of {n_peers:,} units: the outliers and the largest."
        if n_peers > len(rows)
        else "",
    )
