"""What went in, and what was left out."""

from ..page import Block, Finding, Level, Section, Table, Text
from ..tables import Tables
from ..words import count, day, name, sentence_case, some

SCOPE = """
    select count(*) as n_reports, count(distinct unit) as n_units,
        min(reported_at) as first, max(reported_at) as last
    from {predictions}
    where label = (select min(label) from {predictions})
    having count(*) > 0
"""
LABELS = """
    select label, status, reason,
        train_positives + validation_positives + test_positives as n_yes,
        train_negatives + validation_negatives + test_negatives as n_no
    from {labels} order by label limit 200
"""
EXCLUSIONS = (
    "select input, reason, count(*) as n from {exclusions} group by all order by n desc, 1, 2"
)


def scope(tables: Tables) -> list[str]:
    facts = []
    for row in tables.rows(SCOPE):
        facts.append(count(row["n_reports"], "report"))
        if row["n_units"]:
            facts.append(count(row["n_units"], "unit"))
        if row["first"]:
            facts.append(f"{day(row['first'])} to {day(row['last'])}")
    return facts


def inputs(tables: Tables) -> Section:
    blocks: list[Block] = []
    findings = []
    if labels := tables.rows(LABELS):
        rows = [
            [name(r["label"]), f"{r['n_yes']:,}", f"{r['n_no']:,}", r["reason"] or "In use"]
            for r in labels
        ]
        hidden = [name(r["label"]) for r in labels if r["label"] not in tables.labels]
        caption = f"Not charted, to keep this page small: {some(hidden)}." if hidden else ""
        blocks.append(Table("Labels", ["Label", "#Yes", "#No", "Status"], rows, caption))
        if unready := [name(r["label"]) for r in labels if r["status"] != "ready"]:
            headline = f"Too little to learn from for {count(len(unready), 'label')}"
            findings.append(Finding(Level.NOTE, headline, f"{sentence_case(some(unready))}."))
    elif not tables.labels:
        detail = "Give labels or keywords to get scores, a review queue and alerts."
        findings.append(Finding(Level.NOTE, "No labels were given", detail))

    if excluded := tables.rows(EXCLUSIONS):
        rows = [[r["input"], sentence_case(r["reason"]), f"{r['n']:,}"] for r in excluded]
        caption = "The table safety_text__exclusions lists each one."
        blocks.append(Table("Rows left out", ["Input", "Reason", "#Rows"], rows, caption))
        headline = f"{count(sum(r['n'] for r in excluded), 'input row')} could not be used"
        detail = (
            f"The commonest reason is {name(excluded[0]['reason'])}, in {excluded[0]['input']}."
        )
        findings.append(Finding(Level.NOTE, headline, detail))
    else:
        blocks.append(Text("No input row was left out."))
    introduction = "A label is a yes/no question. The models learn from the answers counted here."
    return Section("inputs", "The data", introduction, blocks, findings)
