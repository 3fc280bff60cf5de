"""The report, in a real browser."""

import json
import re
import shutil
from contextlib import contextmanager

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from ..support.manual import commands, run, safety_text
from ..support.warehouse import ROOT, Warehouse

MARKUP = "</script><script>window.ran = 1</script><img src=x onerror=ran=1><b>&amp;"
SECTIONS = ["alerts", "patients", "queue", "units", "terms", "methods", "notes", "cohort", "inputs"]
ARE_DRAWN = """() => [...document.querySelectorAll('.chart')].every(
    chart => !chart.offsetWidth || chart.querySelector('.trace .point, .trace .js-line'))"""


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        pytest.skip("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@contextmanager
def opened(browser, path):
    """A page that must end with no message in its console and no request."""
    noise = []
    with browser.new_page(offline=True) as page:
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(error.message))
        page.on("request", lambda request: noise.append(request.url))
        page.set_default_timeout(120_000)
        page.goto(path.as_uri())
        page.wait_for_function(ARE_DRAWN)
        yield page
    assert noise == [path.as_uri()]


@pytest.fixture
def copy(demo, tmp_path):
    warehouse = Warehouse(tmp_path)
    warehouse.path = warehouse.env["SAFETY_TEXT_DB"] = shutil.copy(demo.path, tmp_path)
    return warehouse


def rewrite(warehouse, columns, label_copies=1):
    """Give columns new values in every table that the report reads, and copy each label."""
    read = set(re.findall(r"ref\('(\w+)", (ROOT / "models/_exposures.yml").read_text()))
    with duckdb.connect(warehouse.path) as db:
        for name in read:
            present = db.table(name).columns
            listed = ", ".join(f'{columns.get(c, f"t.{c}")} as "{c}"' for c in present)
            copies = f"range({label_copies if 'label' in present else 1}) as copies (n)"
            db.execute(f"create table new_{name} as select {listed} from {name} as t, {copies}")
        views = {name for (name,) in db.sql("select view_name from duckdb_views()").fetchall()}
        for name in read:
            db.execute(f"drop {'view' if name in views else 'table'} {name}")
            db.execute(f"alter table new_{name} rename to {name}")


def test_every_chart_draws_under_every_label(browser, copy):
    run(copy, commands("report.md")[1])
    with opened(browser, copy.folder / "findings.html") as page:
        assert page.title() == "Quarterly safety review"
        assert page.locator("section[id]").evaluate_all("all => all.map(s => s.id)") == SECTIONS
        assert "4 West" in page.locator(".findings").inner_text()
        assert page.locator("#queue .heat-map mark").count() > 100
        for tab in page.locator("#terms button").all():
            tab.click()
            page.wait_for_function(ARE_DRAWN)
            assert tab.inner_text() in page.locator("#terms h3:visible").first.inner_text()
        assert page.locator(".chart").count() == page.locator(".chart.js-plotly-plot").count()
        assert {
            "4 West",
            "Peer group: ward",
            "The methods compared",
            "Cases found against false alarms",
            "Reading only the telling sentences",
            "Against keyword search",
            "Phrases that moved for several authors",
            "Before the change",
            "From events to matched cases",
            "How alike cases and controls are",
        } <= set(page.locator("figure h3").all_text_contents())

        page.set_viewport_size({"width": 390, "height": 800})
        page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")


def test_the_chart_of_terms_shows_the_tables_figures(copy):
    safety_text(copy, "report")
    html = (copy.folder / "report.html").read_text()
    found = re.search(r'point to “error”">.*?json">(.*?)</script>', html, re.DOTALL)
    chart = json.loads(found[1])
    scores = copy.table("term_scores").query("label == 'error'").set_index("term")
    shown, [trace] = scores.loc[chart["layout"]["yaxis"]["ticktext"]], chart["data"]
    assert shown.chi_square.is_monotonic_decreasing
    assert trace["x"] == pytest.approx(list(shown.relative_risk), abs=1e-3)
    above = shown.relative_risk_high - shown.relative_risk
    assert trace["error_x"]["array"] == pytest.approx(list(above), abs=1e-3)


def test_users_text_stays_text(browser, copy):
    names = ["unit", "peer_group", "label", "term", "ngram", "word", "report_id", "author_id"]
    columns = {name: f"'{MARKUP}' || {name}" for name in [*names, "sentence", "level", "phrase"]}
    rewrite(copy, columns | {"unit": f"unit || '{MARKUP}'"})
    safety_text(copy, "report", "--narrative", "--title", MARKUP)
    with opened(browser, copy.folder / "report.html") as page:
        assert page.evaluate("() => window.ran") is None
        assert page.locator("img, b, script:not([type])").count() == 2
        for place in ("h1", "blockquote", "#queue button"):
            assert page.locator(place).first.text_content().startswith(MARKUP)
        assert page.locator("#terms .ytick").first.text_content().startswith(MARKUP[:40])


def test_narrative_and_patients_appear_only_when_asked_for(copy):
    columns = {name: f"'secret' || {name}" for name in ("sentence", "word", "encounter_id")}
    rewrite(copy, columns | {"ngram": "if(n_words > 3, 'secret ' || ngram, ngram)"})
    run(copy, commands("report.md")[0])
    run(copy, commands("report.md")[1])
    plain, quoting = (
        (copy.folder / name).read_text().split("</main>")[0].count("secret")
        for name in ("report.html", "findings.html")
    )
    assert plain == 0
    assert quoting > 100


def test_the_size_is_bounded(copy):
    long = {"sentence": 2000, "terms": 600, "ngram": 600, "unit": 100, "term": 100, "word": 40}
    columns = {name: f"{name} || repeat('熱', {n})" for name, n in long.items()}
    rewrite(copy, columns | {"label": "label || n"}, label_copies=6)
    for table, n in (("unit_scores", 200), ("alerts", 200), ("unit_months", 3)):
        copy.execute(f"""
            create or replace table safety_text__{table} as
            select t.* replace (n || unit as unit) from safety_text__{table} t, range({n}) r(n)
        """)
    copy.execute("""
        create or replace table safety_text__predictions as
        select t.* replace (n as report_id, n % 5000 || '' as unit)
        from (from safety_text__predictions limit 1) t, range(1000000) r(n)
    """)
    safety_text(copy, "report", "--narrative")
    html = (copy.folder / "report.html").read_bytes()
    assert b"1,000,000 reports" in html
    assert b"Not charted" in html
    assert len(html) < 10_000_000
