"""How authors' notes changed, and which authors write alike."""

from datetime import date

from .. import charts
from ..charts import BLUE, GREY, PALETTE, axis, column, figure, in_legend, line, points
from ..page import Block, Chart, Finding, Grid, Level, Section, Table, Text
from ..tables import Row, Tables, grouped
from ..words import count, percent, shorten, some

# A longer run of words is narrative, although it clears the privacy floor.
MAX_PLAIN_WORDS = 3
MAX_LEAVES = 80

AUTHORS = "select count(*) as n, count(*) filter (is_compared) as n_compared from {note_authors}"
SHARED = """
    select * from {shared_changes} where is_primary
    qualify row_number() over (
        partition by direction
        order by n_authors * abs(share_after - share_before) * ln(1 + n_words) desc, ngram
    ) <= 8
    order by share_after - share_before desc, ngram
"""
BY_AUTHOR = """
    select * from {primary_changes}
    where direction <> 'none' and ngram not in (select ngram from {shared_changes})
    qualify row_number() over (partition by author_id order by change_rank, n_words desc, ngram) = 1
    order by abs(share_change) desc, author_id limit 12
"""
MERGES = "select * from {author_merges} order by period desc, step limit 20000"
CLUSTERS = "select * from {author_clusters} order by author_id limit 20000"
DISTINCTIVE = """
    select * from {cluster_ngrams} where is_primary and n_members > 1
    qualify row_number() over (partition by period, cluster_number order by n_words desc, ngram) = 1
    order by cluster_number, period desc limit 12
"""
PHRASES = """
    select * from {phrase_months}
    qualify dense_rank() over (order by phrase) <= 8
        and dense_rank() over (order by month desc) <= 120
    order by phrase, month
"""


def note_changes(tables: Tables) -> Section | None:
    authors = tables.rows(AUTHORS)
    if not authors:
        return None

    def shown(row: Row, length: int = 400) -> str:
        if tables.narrative or row["n_words"] <= MAX_PLAIN_WORDS:
            return shorten(row["ngram"], length)
        return f"(a passage of {row['n_words']:,} words)"

    blocks: list[Block] = []
    findings = []
    if shared := tables.rows(SHARED):
        blocks.append(_shared(shared, [shown(row) for row in shared]))
        top = max(shared, key=lambda r: r["n_authors"] * abs(r["share_after"] - r["share_before"]))
        headline = (
            f"A phrase {top['direction']} in the notes of {count(top['n_authors'], 'author')}"
        )
        detail = (
            f"From {percent(top['share_before'])} of their notes to {percent(top['share_after'])}: "
            f"“{shown(top, 120)}”."
        )
        findings.append(Finding(Level.NOTE, headline, detail))
    if phrases := tables.rows(PHRASES):
        blocks.append(_phrase_months(phrases))
    if changes := tables.rows(BY_AUTHOR):
        cells = [
            [r["author_id"], shown(r, 200), percent(r["share_before"]), percent(r["share_after"])]
            for r in changes
        ]
        headings = ["Author", "Phrase", "#Notes before", "#Notes after"]
        blocks.append(Table("Phrases that moved for one author alone", headings, cells))

    members = grouped(tables.rows(CLUSTERS), "period")
    if merges := grouped(tables.rows(MERGES), "period"):
        text = (
            "Authors who share more stock phrases join further to the left. "
            "A colour marks a cluster, and the two periods are clustered separately. "
            "A branch turns back where a group shares more with its neighbour than its halves do."
        )
        trees = [_dendrogram(period, rows, members[period]) for period, rows in merges.items()]
        blocks += [Text(text, "Who writes alike"), Grid(trees)]
    if distinctive := tables.rows(DISTINCTIVE):
        cells = [
            [
                f"{row['period'].title()}, {row['cluster_number']}",
                some(
                    [
                        m["author_id"]
                        for m in members[row["period"]]
                        if m["cluster_number"] == row["cluster_number"]
                    ]
                ),
                shown(row),
            ]
            for row in sorted(distinctive, key=lambda row: row["period"], reverse=True)
        ]
        headings = ["Cluster", "Authors", "Its longest distinctive phrase"]
        blocks.append(Table("What sets each cluster apart", headings, cells))

    introduction = (
        f"Each author's notes before {_change_date(tables)} are compared with their notes since. "
        "Authors with enough notes on both sides: {n_compared:,} of {n:,}.".format(**authors[0])
    )
    return Section("notes", "How notes changed", introduction, blocks, findings)


def _change_date(tables: Tables) -> str:
    given = tables.settings.get("change_date")
    return f"{date.fromisoformat(given[:10]):%d %B %Y}".lstrip("0") if given else "the change"


def _shared(rows: list[Row], phrases: list[str]) -> Chart:
    before, after = column(rows, "share_before"), column(rows, "share_after")
    hover = [
        f"{shorten(phrase, 90)}\n{percent(row['share_before'])} to {percent(row['share_after'])}, "
        f"for {row['n_authors']} of {row['n_compared_authors']} authors"
        for row, phrase in zip(rows, phrases, strict=True)
    ]
    places = list(range(len(rows)))
    traces = [
        charts.dumbbells(before, after),
        in_legend(points(before, places, GREY, hover), "Before"),
        in_legend(points(after, places, BLUE, hover), "After"),
    ]
    return Chart(
        "Phrases that moved for several authors",
        figure(
            traces,
            axis("Share of those authors' notes", tickformat=".0%", range=[-0.02, 1.02]),
            charts.named_rows(phrases),
            charts.rows_height(len(rows) + 1),
        ),
    )


def _phrase_months(rows: list[Row]) -> Chart:
    traces = []
    for colour, (phrase, own) in zip(PALETTE, grouped(rows, "phrase").items(), strict=False):
        months = [f"{row['month']:%Y-%m-%d}" for row in own]
        trace = line(months, column(own, "per_1000_notes", 1), colour, width=2)
        traces.append(in_legend(trace, shorten(phrase, 60)) | {"hoverinfo": "x+y"})
    scale = axis("Per 1,000 notes", rangemode="tozero")
    return Chart("The phrases that you track", figure(traces, axis(type="date"), scale, 280))


def _dendrogram(period: str, merges: list[Row], members: list[Row]) -> Chart:
    """Past MAX_LEAVES authors, the earliest merges are drawn as leaves."""
    steps = {row["step"]: row for row in merges}
    first_drawn = len(merges) - MAX_LEAVES + 2
    clusters = {m["step"]: m["cluster_number"] for m in members if m["step"] is not None}
    leaves: list[str] = []
    lines: dict[int | None, tuple[list[float | None], list[float | None]]] = {}

    def draw(step: int | None, author: str, cluster: int | None) -> tuple[float, float]:
        if step is None or step < first_drawn:
            leaves.append(author if step is None else count(steps[step]["n_authors"], "author"))
            return 1, len(leaves) - 1
        merge, cluster = steps[step], clusters.get(step, cluster)
        (x0, y0), (x1, y1) = (
            draw(merge[f"{side}_step"], merge[f"{side}_author_id"], cluster)
            for side in ("left", "right")
        )
        x = round(merge["similarity"] or 0, 3)
        xs, ys = lines.setdefault(cluster, ([], []))
        xs += [x0, x, x, x1, None]
        ys += [y0, y0, y1, y1, None]
        return x, (y0 + y1) / 2

    draw(merges[-1]["step"], "", None)
    traces = [line(*lines.pop(None, ([], [])), GREY)] + [
        in_legend(line(xs, ys, PALETTE[(number - 1) % len(PALETTE)], width=2), f"Cluster {number}")
        for number, (xs, ys) in sorted((n, own) for n, own in lines.items() if n)
    ]
    similarity = axis("Phrases in common (Jaccard)", range=[1, -0.02], tickformat=".0%")
    names = charts.named_rows(leaves) | {"showgrid": False}
    return Chart(
        f"{period.title()} the change", figure(traces, similarity, names, 130 + 17 * len(leaves))
    )
