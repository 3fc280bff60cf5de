"""A large hospital whose stays and diagnosis codes are as skewed as mimic_demo's."""

from pathlib import Path

import numpy as np
import pandas as pd

INPUTS = ("encounters", "diagnoses", "events")


def make_stays(data: Path, folder: Path, size: int) -> None:
    """Write `size` encounters, one in a hundred with an event.

    Each stay copies a real one's length, code system and number of codes. Its codes are drawn from
    that system's real rows, so a code is as common here as there.
    """
    rng = np.random.default_rng(0)
    real = pd.read_parquet(data / "mimic_demo" / "encounters.parquet").set_index("encounter_id")
    codes = pd.read_parquet(data / "mimic_demo" / "diagnoses.parquet")
    codes = codes.sort_values(["code_system", "encounter_id", "code"], ignore_index=True)
    pools = codes.reset_index().groupby("code_system")["index"].agg(["min", "max"])
    real = real.join(codes.groupby("encounter_id").code_system.agg(["first", "size"]), how="inner")
    copies = real.join(pools, on="first").sample(size, replace=True, random_state=0)

    ids = pd.Series(np.arange(size) + 10_000_000).astype(str)
    admitted_at = np.datetime64("2022-01-01T00:00:00") + 60 * rng.integers(1_300_000, size=size)
    stay = (copies.discharged_at - copies.admitted_at).to_numpy()
    encounters = pd.DataFrame(
        {
            "encounter_id": ids,
            "person_id": "p" + ids,
            "sex": rng.choice(["F", "M"], size),
            "birth_date": admitted_at.astype("datetime64[D]") - rng.integers(6575, 32872, size),
            "admitted_at": admitted_at,
            "discharged_at": admitted_at + stay,
        }
    )
    events = pd.DataFrame(
        {"event_id": "e" + ids, "encounter_id": ids, "occurred_at": admitted_at + stay // 2}
    )

    owners = np.repeat(np.arange(size), copies["size"])
    drawn = rng.integers(copies["min"].to_numpy()[owners], copies["max"].to_numpy()[owners] + 1)
    diagnoses = codes[["code", "code_system"]].astype("category").iloc[drawn]
    diagnoses.insert(0, "encounter_id", ids.to_numpy()[owners])

    folder.mkdir(parents=True, exist_ok=True)
    for name, table in zip(INPUTS, (encounters, diagnoses, events[::100]), strict=True):
        table.to_parquet(folder / f"{name}.parquet", index=False, row_group_size=122_880)
