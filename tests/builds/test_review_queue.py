"""From a keyword list and no labels, through verdicts, to a queue that a model ranks."""

import pandas as pd

from ..support.samples import hospital

LABEL = "allergic_reaction"
KEYWORDS = pd.DataFrame(
    {"label": LABEL, "keyword": ["hive*", "rash", "'; drop table x; --", "(.+"]}
)
EXTRA = {
    "plain": "İİİ Seen at noon. Hives and a RASH, both arms.",
    "negated": "Negative for rash.",
}


def check_offsets(warehouse, reports):
    texts = reports.set_index("report_id").text
    evidence = warehouse.table("evidence").dropna(subset="sentence")
    assert len(evidence) > 50
    wrong = [
        row.report_id
        for row in evidence.itertuples()
        if texts[row.report_id][int(row.start_char) : int(row.end_char)] != row.sentence
    ]
    wrong += [
        row.report_id
        for row in warehouse.table("evidence_words").itertuples()
        if row.word.isalpha()
        and (written := texts[row.report_id][row.start_char : row.end_char]).isascii()
        and written.lower() != row.word
    ]
    assert wrong == []


def test_the_queue_starts_from_keywords_and_learns_from_verdicts(warehouse):
    inputs = hospital(2500, [LABEL])
    extra = pd.DataFrame({"report_id": list(EXTRA), "text": list(EXTRA.values())})
    reports = pd.concat([inputs["reports"][list(extra)], extra], ignore_index=True)
    warehouse.vars["methods"] = ["keywords", "relative_risk"]
    warehouse.load(reports=reports, keywords=KEYWORDS).dbt("run")

    queue = warehouse.table("review_queue").set_index("report_id")
    assert set(queue.method) == {"keywords"}
    assert (queue.source == "audit").sum() == 10
    assert queue.sort_values("queue_rank").score.is_monotonic_decreasing
    assert queue.loc["plain", ["sentence", "words"]].tolist() == [
        "Hives and a RASH, both arms",
        "hives, rash",
    ]
    assert queue.queue_rank["plain"] < queue.queue_rank.get("negated", len(reports))
    assert set(warehouse.table("keyword_hits").keyword) == {"hive*", "rash"}
    check_offsets(warehouse, reports)

    known = inputs["report_labels"][["report_id", "label", "is_positive"]]
    verdicts = known.merge(queue.source.reset_index())
    overruled = verdicts.assign(is_positive=~verdicts.is_positive, source="old")
    others = known[~known.report_id.isin(queue.index)].head(1200)
    warehouse.load(report_labels=pd.concat([overruled, verdicts, others])).dbt("run")

    examples = verdicts.merge(
        warehouse.sql("""
            select document_id as report_id, is_positive as used, split
            from int_safety_text__examples
        """)
    )
    assert (examples.used == examples.is_positive).all()
    assert set(examples.split[examples.source == "review_queue"]) == {"train"}
    assert set(examples.split[examples.source == "audit"]) <= {"validation", "test"}
    assert (examples.source == "audit").any()

    scores = warehouse.table("report_scores").merge(examples, on=["report_id", "label"])
    assert (scores.split_x == scores.split_y).all()

    left_out = warehouse.sql(
        "select document_id from int_safety_text__report_roles where is_training"
    )
    assert set(examples.report_id[examples.source == "review_queue"]) <= set(left_out.document_id)

    queue = warehouse.table("review_queue")
    assert not set(queue.report_id) & {*verdicts.report_id, *others.report_id}
    assert set(queue.method) == {warehouse.table("predictions").method[0]}
    check_offsets(warehouse, reports)
