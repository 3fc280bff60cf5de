"""The checks of dbt-project-evaluator, on the demo's manifest."""

from graphlib import TopologicalSorter
from pathlib import Path

import pytest

# A model with more children than this is a hub, and there are only these.
MAX_CHILDREN = 12
HUBS = {"stg_safety_text__settings", "int_safety_text__documents"}


@pytest.fixture(scope="module")
def models(demo):
    manifest = demo.manifest()
    found = {key: node for key, node in manifest["nodes"].items() if key.startswith("model.")}
    for key, node in found.items():
        node["parents"] = [found[other] for other in manifest["parent_map"][key] if other in found]
        node["children"] = [other for other in manifest["child_map"][key] if other in found]
        node["path"] = Path(node["original_file_path"])
    return found.values()


def test_every_model_and_public_column_is_described(models):
    columns = [c for m in models if m["access"] == "public" for c in m["columns"].values()]
    assert [item["name"] for item in [*models, *columns] if not item["description"]] == []


def test_a_name_tells_the_layer_and_the_access(models):
    for model in models:
        prefix, folder = model["name"].split("safety_text__")[0], model["path"].parent.name
        assert (prefix == "") == (model["access"] == "public"), model["name"]
        if model["language"] == "sql":
            assert prefix == {"staging": "stg_", "intermediate": "int_"}.get(folder, ""), folder


def test_no_model_is_unused_or_a_new_hub(models):
    unused = {m["name"] for m in models if m["access"] != "public" and not m["children"]}
    # Stems are read once stemming is on.
    assert unused == {"int_safety_text__stems"}
    assert {m["name"] for m in models if len(m["children"]) > MAX_CHILDREN} == HUBS


def test_folders_read_from_left_to_right(models):
    earlier = {}
    for model in (m for m in models if m["language"] == "sql"):
        step = model["path"].parts[1]
        steps = {p["path"].parts[1] for p in model["parents"] if p["language"] == "sql"}
        earlier.setdefault(step, set()).update(steps - {step})
    assert next(TopologicalSorter(earlier).static_order()) == "staging"
