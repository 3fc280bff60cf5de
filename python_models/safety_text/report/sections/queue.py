"""The reports to read first, and the words behind their scores."""

from ..page import Block, Excerpt, Excerpts, Finding, Level, Section, Table, Tabs, Text
from ..tables import Row, Tables, grouped
from ..words import NONE, count, day, name, percent

REPORTS_IN_ALL = 120
REPORTS_PER_LABEL = 12
HEAT_MAP_WORDS = 120
SENTENCE_CHARACTERS = 400

WAITING = """
    select label, count(*) as n from {predictions}
    where is_flagged and known_label is null group by label order by n desc, label
"""
QUEUE = """
    select label, report_id, probability, unit, reported_at, sentence, start_char
    from {review_queue}
    where list_contains($1, label) and source = 'review_queue'
    qualify row_number() over (partition by label order by queue_rank, report_id) <= $2
    order by queue_rank, report_id
"""
WORDS = """
    select label, report_id, start_char, end_char from {evidence_words}
    where list_contains($1, label) and report_id in (select unnest($2::string[]))
    order by start_char
"""
# A long report is cut to the words around its heaviest one.
ATTENTION = """
    select label, report_id, word_position, left(word, 30) as word, sentence_number,
        attention / max(attention) over report as heat, max(word_position) over report as n_words
    from {attention_weights}
    where list_contains($1, label) and report_id in (select unnest($2::string[]))
    window report as (partition by label, report_id)
    qualify word_position - greatest(arg_max(word_position, attention) over report - $3 // 2, 1)
        between 0 and $3 - 1
    order by word_position
"""


def review_queue(tables: Tables) -> Section | None:
    most = min(REPORTS_PER_LABEL, REPORTS_IN_ALL // max(len(tables.labels), 1))
    queues = tables.by_label(QUEUE, most)
    if not queues:
        return None
    waiting = {row["label"]: row["n"] for row in tables.rows(WAITING)}
    ids = [row["report_id"] for rows in queues.values() for row in rows]
    words = tables.by_label(WORDS, ids) if tables.narrative else {}
    attention = tables.by_label(ATTENTION, ids, HEAT_MAP_WORDS) if tables.narrative else {}

    panels: dict[str, list[Block]] = {}
    for label, rows in queues.items():
        flagged = f"Flagged and not yet reviewed: {waiting[label]:,}. " if label in waiting else ""
        lead = f"{flagged}These are the top {len(rows)} for “{name(label)}”."
        if tables.narrative:
            marks, heat = (grouped(by.get(label, []), "report_id") for by in (words, attention))
            excerpts = [
                _excerpt(rank, row, marks.get(row["report_id"], []), heat.get(row["report_id"], []))
                for rank, row in enumerate(rows, 1)
            ]
            lead += " Each shows its most telling sentence"
            lead += ", then its words, darker where the attention network looked." if heat else "."
            panels[label] = [Text(lead), Excerpts(excerpts)]
        else:
            panels[label] = [Text(lead), _without_narrative(rows)]

    findings = []
    if waiting:
        each = "; ".join(f"{n:,} for {name(label)}" for label, n in list(waiting.items())[:6])
        headline = f"{count(sum(waiting.values()), 'flag')} on reports, waiting for review"
        findings.append(Finding(Level.READ, headline, f"{each}.", next(iter(waiting))))
    else:
        detail = "Label the top reports, and the next build learns from your answers."
        findings.append(Finding(Level.READ, "Reports are ranked for review", detail))
    introduction = (
        "Reports with no answer yet, likeliest first. "
        "The table safety_text__review_queue has more of them."
    )
    return Section("queue", "Reports to review", introduction, [Tabs(panels)], findings)


def _without_narrative(rows: list[Row]) -> Table:
    return Table(
        "",
        ["Report", "Unit", "Date", "#Chance that it is a case"],
        [
            [r["report_id"], r["unit"] or NONE, day(r["reported_at"]), percent(r["probability"])]
            for r in rows
        ],
        "Their text is left out. To show it, write the report with --narrative.",
    )


def _excerpt(rank: int, row: Row, marks: list[Row], attention: list[Row]) -> Excerpt:
    facts = [
        row["unit"],
        row["reported_at"] and day(row["reported_at"]),
        row["probability"] is not None and f"{percent(row['probability'])} likely",
    ]
    heading = f"{rank}. Report {row['report_id']}"
    return Excerpt(heading, list(filter(None, facts)), _marked(row, marks), _heat_map(attention))


def _marked(row: Row, marks: list[Row]) -> list[tuple[str, int]]:
    """The sentence with its telling words shaded. A long one is cut around the first of them."""
    if not (sentence := row["sentence"]):
        return []
    offset = row["start_char"]
    spans = [(mark["start_char"] - offset, mark["end_char"] - offset) for mark in marks]
    first = next((start for start, end in spans if start >= 0 and end <= len(sentence)), 0)
    done = max(0, min(first - SENTENCE_CHARACTERS // 4, len(sentence) - SENTENCE_CHARACTERS))
    last = done + SENTENCE_CHARACTERS
    pieces = [("…", 0)] if done else []
    for start, end in spans:
        if done <= start < end <= min(last, len(sentence)):
            pieces += [(sentence[done:start], 0), (sentence[start:end], 6)]
            done = end
    return [*pieces, (sentence[done:last] + ("…" if sentence[last:] else ""), 0)]


def _heat_map(words: list[Row]) -> list[tuple[str, int]]:
    if not words:
        return []
    pieces = [("… ", 0)] if words[0]["word_position"] > 1 else []
    for word, following in zip(words, [*words[1:], words[-1]], strict=True):
        gap = " " if word["sentence_number"] == following["sentence_number"] else ". "
        pieces += [(word["word"], round(9 * word["heat"] ** 0.5)), (gap, 0)]
    pieces[-1] = (" …" if words[-1]["word_position"] < words[-1]["n_words"] else ".", 0)
    return pieces
