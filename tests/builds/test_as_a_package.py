"""Another dbt project installs the package from git, as the README says."""

import shutil
import site
import subprocess
import sys
import venv

import pytest

from ..support.samples import hospital
from ..support.warehouse import ROOT, Warehouse

FILES = {
    "dbt_project.yml": """
name: hospital
profile: hospital
seeds:
  hospital:
    +column_types: {report_id: varchar}
vars:
  safety_text__reports: "{{ ref('hospital', 'incidents') }}"
  safety_text__report_labels: ref('hospital', 'incident_labels')
  safety_text__methods: [relative_risk, elastic_net]
""",
    "profiles.yml": """
hospital:
  target: dev
  outputs:
    dev: {type: duckdb, path: "{{ env_var('SAFETY_TEXT_DB') }}"}
""",
    "models/incidents.sql": "select * from {{ ref('export') }}",
    "models/incident_labels.sql": """
select * from ({{ safety_text.labels_from_columns(ref('export'), {'Was error': 'error'}) }})
union all
select * from ({{ safety_text.labels_from_ticked_boxes(ref('export'), 'factors', delimiter='|') }})
""",
}


def run(*command, cwd=None):
    subprocess.run([str(part) for part in command], cwd=cwd, check=True, capture_output=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "--initial-branch", "main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "All",
        cwd=folder,
    )
    run("git", "tag", "v1", cwd=folder)
    return folder


def install_library(folder, requirement):
    """An environment with its own copy of the library, which borrows only the dependencies."""
    venv.create(folder)
    run(sys.executable, "-m", "pip", "--python", folder, "install", "--no-deps", requirement)
    packages = next(folder.glob("lib/python*/site-packages"))
    (packages / "dependencies.pth").write_text(site.getsitepackages()[0])
    script = folder / "bin" / "dbt"
    script.write_text(f"#!{folder}/bin/python\nfrom dbt.cli.main import cli\ncli()\n")
    script.chmod(0o755)
    return script, packages


@pytest.mark.parametrize("source", ["git", "wheel"])
def test_a_host_project_builds_on_its_own_ref(repository, tmp_path, source):
    project = tmp_path / "hospital"
    packages_yml = f"packages:\n  - git: {repository.as_uri()}\n    revision: v1\n"
    for name, content in (FILES | {"packages.yml": packages_yml}).items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(content)
    inputs = hospital(400, ["error"])
    export = inputs["reports"].merge(inputs["report_labels"], how="left")
    export["Was error"] = export.is_positive.map({True: "Yes", False: "No"})
    export["factors"] = ["Hand-off | device", "device", "", "hand-off|"] * 100
    (project / "seeds").mkdir()
    export.to_csv(project / "seeds" / "export.csv", index=False)

    requirement = f"git+{repository.as_uri()}@v1"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, repository)
        requirement = next(tmp_path.glob("*.whl"))
    host = Warehouse(tmp_path / "warehouse", project)
    host.executable, packages = install_library(tmp_path / "venv", requirement)
    host.env["PYTHONPATH"] = ""
    host.dbt("--warn-error deps")
    host.dbt("--warn-error build")

    assert not [name for name in host.relations() if "demo" in name]
    assert len(host.table("predictions")) == 3 * 400
    ticked = (
        host.table("predictions").query("label == 'hand-off'").set_index("report_id").known_label
    )
    assert ticked[export.report_id[:4]].astype(str).tolist() == ["True", "False", "<NA>", "True"]
    assert (packages / "dbt/include/sparksession/macros/adapters.sql").exists()

    version_file = packages / "safety_text" / "__init__.py"
    version_file.write_text(version_file.read_text() + '\n__version__ = "0.0.0"\n')
    output = host.dbt("run --select int_safety_text__registry", succeeds=False)
    assert "its Python library is 0.0.0" in output
