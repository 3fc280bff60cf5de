"""Every analysis, and the manual's joins, on the demo."""

import re

import pytest

from ..support.manual import commands, run
from ..support.warehouse import ROOT

ANALYSES = sorted(path.stem for path in (ROOT / "analyses").glob("*.sql"))


@pytest.fixture(scope="module")
def answer(demo):
    demo.dbt("compile --select resource_type:analysis")
    folder = demo.folder / "target/compiled/safety_text/analyses"
    return lambda name: demo.sql((folder / f"{name}.sql").read_text())


@pytest.mark.parametrize("name", ANALYSES)
def test_an_analysis_answers_and_is_in_the_manual(answer, name):
    rows = answer(name)
    assert len(rows) > 0
    assert rows.notna().any().all()
    assert f"| `{name}` |" in (ROOT / "docs/analysts.md").read_text()


def test_the_answers_agree_with_the_predictions(demo, answer):
    predictions = demo.table("predictions")
    waiting = predictions[predictions.is_flagged & predictions.known_label.isna()]
    assert answer("review_backlog").n_waiting.sum() == len(waiting)
    cases = predictions.known_label.astype(float).fillna(predictions.probability).sum()
    assert answer("cases_by_month").estimated_cases.sum() == pytest.approx(cases, abs=2)
    assert set(answer("words_of_a_unit").unit) == {predictions.unit.mode()[0]}

    test = predictions.query("label == 'error' and split == 'test'").dropna(subset="known_label")
    found = test.sort_values("probability", ascending=False).known_label.cumsum()
    share_read = (found < 0.8 * found.max()).mean()
    ours = answer("reading_needed").query("label == 'error'").share_read.min()
    assert ours == pytest.approx(share_read, abs=0.03)


def test_the_manuals_command_shows_an_analysis(demo):
    [show] = commands("analysts.md")
    assert "expected_cases" in run(demo, show)


def test_the_manuals_joins_add_no_rows(demo):
    page = (ROOT / "docs/bi.md").read_text()
    joins = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (.+) \|$", page, re.MULTILINE)
    assert len(joins) > 10
    for left, right, keys in joins:
        joined = f"safety_text__{left} l join safety_text__{right} using ({keys.replace('`', '')})"
        [n_joined] = demo.sql(f"select count(*) as n from {joined}").n
        [n_repeated] = demo.sql(f"""
            select count(*) as n from (
                select 1 from safety_text__{right} where ({keys.replace("`", "")}) is not null
                group by {keys.replace("`", "")} having count(*) > 1
            )
        """).n
        assert (n_joined > 0, n_repeated) == (True, 0), (left, right)
