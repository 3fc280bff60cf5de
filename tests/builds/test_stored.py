"""What each release stored must open in this one."""

import pandas as pd
import pytest

from safety_text.registry import FORMAT_VERSION

from ..support.stored import INPUTS, STORED
from ..support.warehouse import assert_same_rows


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_warehouse_keeps_its_scores_and_its_models_give_them_again(warehouse, version):
    folder = STORED / f"format_{version}"
    for path in folder.glob("*safety_text__*.parquet"):
        warehouse.execute(f"create table {path.stem} as from '{path}'")
    warehouse.vars = {name: str(folder / f"{name}.parquet") for name in INPUTS}

    for command, work in [("run", "nothing to score"), ("run --full-refresh", "scoring 150")]:
        output = warehouse.dbt(command, freeze_models=True)
        assert "nothing to train" in output
        assert work in output
        for name in ("report_scores", "predictions"):
            stored = pd.read_parquet(folder / f"safety_text__{name}.parquet")
            assert len(stored) >= 150
            assert_same_rows(stored, warehouse.table(name)[list(stored)], 1e-5, name)
