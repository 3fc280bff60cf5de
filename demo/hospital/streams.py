"""Seeded randomness."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

SEED = "safety_text demo hospital"

T = TypeVar("T")


def stream(table: str) -> Random:
    """One stream per table, so that adding a table leaves the others' bytes alone."""
    return Random(f"{SEED}/{table}")


def weighted_choice(weights: Mapping[T, float], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]
