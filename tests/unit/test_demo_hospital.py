from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from demo.hospital import planted
from demo.hospital.reports import make_reports
from demo.hospital.writer import write_seeds

SEEDS = Path(__file__).parents[2] / "seeds" / "demo"


@pytest.fixture(scope="module")
def reports():
    return make_reports()


def test_committed_seeds_equal_a_fresh_generation(tmp_path):
    fresh = {path.name: path.read_bytes() for path in write_seeds(tmp_path)}
    committed = {path.name: path.read_bytes() for path in SEEDS.glob("*.csv")}
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert not stale, "run `python -m demo.hospital`"


def test_seeds_total_at_most_three_megabytes():
    assert sum(path.stat().st_size for path in SEEDS.glob("*.csv")) <= 3_000_000


def test_errors_surge_on_one_ward_only(reports):
    def rise_in_error_share(selected):
        before = [r for r in selected if r.reported_at < planted.ERROR_SURGE_START]
        after = [r for r in selected if r.reported_at >= planted.ERROR_SURGE_START]
        return error_share(after) - error_share(before)

    def error_share(selected):
        return mean("error" in r.true_labels for r in selected)

    on_ward = [r for r in reports if r.unit == planted.ERROR_SURGE_UNIT]
    elsewhere = [r for r in reports if r.unit != planted.ERROR_SURGE_UNIT]
    assert rise_in_error_share(on_ward) > 0.3
    assert abs(rise_in_error_share(elsewhere)) < 0.1


def test_new_pump_appears_in_september_2025_and_stays(reports):
    per_month = Counter(
        f"{r.reported_at:%Y-%m}"
        for r in reports
        if planted.NEW_PUMP_MODEL.lower() in r.text.lower()
    )
    assert sorted(per_month) == ["2025-09", "2025-10", "2025-11", "2025-12"]
    assert all(10 <= count <= 15 for count in per_month.values())
