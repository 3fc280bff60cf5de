import re

import yaml

import safety_text

from ..support.warehouse import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_no_model_knows_its_engine():
    paths = [*ROOT.glob("models/**/*.sql"), *ROOT.glob("python_models/*.py")]
    assert len({path.stem for path in paths}) == len(paths)
    assert [
        p.name
        for p in paths
        if re.search(r"target\.|adapter\.type|duckdb__|spark__", p.read_text())
    ] == []
    assert [p.name for p in ROOT.glob("macros/**/*.sql") if "target.type" in p.read_text()] == []


def test_the_package_and_its_library_share_a_version():
    assert (
        yaml.safe_load((ROOT / "dbt_project.yml").read_text())["version"] == safety_text.__version__
    )
    assert (
        f"'package': '{safety_text.__version__}'"
        in (ROOT / "macros/settings/defaults.sql").read_text()
    )


def test_every_setting_is_documented():
    source = "".join(path.read_text() for path in ROOT.glob("macros/settings/**/*.sql"))
    defaults = "".join(re.findall(r"macro \w*defaults\(\).*?endmacro", source, re.DOTALL))
    manual = "".join(page.read_text() for page in PAGES).replace("`safety_text__", "`")
    names = re.findall(r"'(\w+)':", defaults)
    assert len(names) > 100
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_every_public_table_is_listed():
    listing = (ROOT / "docs/outputs.md").read_text()
    names = [p.stem.removeprefix("safety_text__") for p in ROOT.glob("models/*/safety_text__*.sql")]
    assert [name for name in names if f"`{name}`" not in listing] == []


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, name, anchor))
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
