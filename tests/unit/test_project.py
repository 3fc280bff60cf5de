import re

import yaml

import safety_text

from ..support.warehouse import ROOT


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
    defaults = (ROOT / "macros/settings/defaults.sql").read_text().split("macro versions")[0]
    page = (ROOT / "docs/settings.md").read_text()
    assert {name for name in re.findall(r"'(\w+)':", defaults) if f"`{name}`" not in page} <= {
        "version"
    }
