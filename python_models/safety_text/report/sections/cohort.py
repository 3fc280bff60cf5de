"""Today's patients by risk, and the matched cohort that the risk was learnt from."""

from .. import charts
from ..charts import BLUE, RED, axis, column, figure
from ..page import Block, Chart, Finding, Level, Section, Table, Text
from ..tables import Row, Tables
from ..words import NONE, count, day, name, percent, sentence_case

# The usual bound on a standardised difference that is too small to matter.
BALANCED = 0.1
MAX_VARIABLES = 20

CENSUS = """
    select max(as_of) as as_of, count(*) as n, count(risk_rank) as n_scored,
        count(*) filter (status = 'no_notes') as n_without_notes,
        count(*) filter (is_flagged) as n_flagged,
        count(*) filter (is_flagged and not is_monitored) as n_unwatched
    from {patient_risk} having count(*) > 0
"""
PATIENTS = """
    select * from {patient_risk} where risk_rank is not null
    order by risk_rank, encounter_id limit 15
"""
BY_UNIT = """
    select unit, count(*) as n, count(*) filter (is_flagged) as n_flagged,
        count(*) filter (is_flagged and not is_monitored) as n_unwatched
    from {patient_risk} group by unit order by n_flagged desc, n desc, unit limit 15
"""
FLOW = "select * from {cohort_flow} order by step_number"
BALANCE = """
    select *, count(*) over () as n_variables from {match_balance}
    where standardised_difference is not null
    order by abs(standardised_difference) desc, variable, level limit $1
"""
VARIABLES = {"n_codes": "Diagnosis codes", "n_notes": "Notes in the window"}


def daily_list(tables: Tables) -> Section | None:
    census = next(iter(tables.rows(CENSUS)), None)
    if not census:
        return None
    event = name(tables.settings["event_label"])
    moment = f"{census['as_of']:%H:%M} on {day(census['as_of'])}"
    introduction = (
        f"{count(census['n'], 'patient')} in hospital at {moment}, ranked by how much their "
        f"latest notes read like those written before {event}. "
        "A flag is a reason to check in with the patient, and not a forecast."
    )
    blocks: list[Block] = []
    if not census["n_scored"]:
        blocks.append(Text("No patient has a score: there is no model yet, or no recent note."))
    elif tables.narrative:
        blocks.append(_patients(tables.rows(PATIENTS), census["n_scored"]))
    else:
        blocks.append(_units(tables.rows(BY_UNIT)))
    if n := census["n_without_notes"]:
        blocks.append(Text(f"Not ranked, for want of a recent note: {count(n, 'patient')}."))

    findings = []
    if n := census["n_flagged"]:
        headline = f"{count(n, 'patient')} flagged for risk of {event}"
        detail = f"At {moment}. No note mentions monitoring for {census['n_unwatched']:,} of them."
        findings.append(Finding(Level.ACT, headline, detail))
    return Section("patients", "Patients at risk", introduction, blocks, findings)


def _patients(rows: list[Row], n_scored: int) -> Table:
    def flag(row: Row) -> str:
        marks = [row["is_flagged"] and "flagged", row["is_monitored"] and "monitored"]
        return sentence_case(", ".join(filter(None, marks))) or NONE

    columns = {
        "#Rank": [str(row["risk_rank"]) for row in rows],
        "Stay": [row["encounter_id"] for row in rows],
        "Unit": [row["unit"] or NONE for row in rows],
        "Status": [flag(row) for row in rows],
        "#Chance": [percent(row["probability"]) for row in rows],
        "Risk factors in the notes (mentions)": [row["risk_factors"] or NONE for row in rows],
    }
    if all(row["probability"] is None for row in rows):
        del columns["#Chance"]
    caption = f"The top {len(rows)} of {n_scored:,}. The table safety_text__patient_risk has all."
    cells = [list(row) for row in zip(*columns.values(), strict=True)]
    return Table("", list(columns), cells, caption)


def _units(rows: list[Row]) -> Table:
    return Table(
        "",
        ["Unit", "#Patients", "#Flagged", "#Flagged and not monitored"],
        [
            [r["unit"] or NONE, *(f"{r[n]:,}" for n in ("n", "n_flagged", "n_unwatched"))]
            for r in rows
        ],
        "The units with most flags. To list the patients, write the report with --narrative.",
    )


def cohort(tables: Tables) -> Section | None:
    steps = tables.rows(FLOW)
    if not steps:
        return None
    blocks: list[Block] = [_flow(steps)]
    if balance := tables.rows(BALANCE, MAX_VARIABLES):
        blocks.append(_balance(balance))
    introduction = (
        "Each event is paired with the stay of a similar patient who had none. "
        "The risk model learns what sets the notes of the two apart."
    )
    return Section("cohort", "Cases and controls", introduction, blocks)


def _flow(steps: list[Row]) -> Table:
    cells = [["Events given", "", f"{steps[0]['n_before']:,}"]]
    cells += [
        [row["description"], f"{row['n_removed']:,}", f"{row['n_left']:,}"]
        for row in steps
        if row["n_removed"]
    ]
    cells.append(["Cases with a control", "", f"{steps[-1]['n_left']:,}"])
    return Table("From events to matched cases", ["Step", "#Left out", "#Remaining"], cells)


def _balance(rows: list[Row]) -> Chart:
    names, hover = [], []
    for row in rows:
        variable = VARIABLES.get(row["variable"]) or sentence_case(row["variable"])
        is_mean = row["level"] == "mean"
        names.append(variable if is_mean else f"{variable}: {row['level']}")
        cases, controls = (
            f"{row[side]:.1f}" if is_mean else percent(row[side])
            for side in ("case_mean", "control_mean")
        )
        hover.append(f"{names[-1]}\nCases {cases}, controls {controls}")
    differences = column(rows, "standardised_difference")
    colours = [RED if abs(difference) > BALANCED else BLUE for difference in differences]
    reach = 1.15 * max(abs(differences[0]), 2 * BALANCED)
    caption = (
        "Between the dotted lines, the groups are alike. "
        "The model may have learnt a red difference in place of the risk itself."
    )
    if rows[0]["n_variables"] > len(rows):
        caption += f" These are the largest {len(rows)} of {rows[0]['n_variables']:,}."
    return Chart(
        "How alike cases and controls are",
        figure(
            [charts.points(differences, list(range(len(rows))), colours, hover)],
            axis("Standardised difference (higher in cases to the right)", range=[-reach, reach]),
            charts.named_rows(names),
            charts.rows_height(len(rows)),
            shapes=[charts.upright(-BALANCED), charts.upright(BALANCED)],
        ),
        caption,
    )
