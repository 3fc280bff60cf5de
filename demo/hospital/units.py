"""The hospital's units, and what each tends to report."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Unit:
    unit: str
    staff_count: int | None
    peer_group: str
    report_weight: int
    topic_weights: Mapping[str, int]


WARD = {
    "fall": 7,
    "medication": 6,
    "skin": 3,
    "specimen": 2,
    "transfer": 2,
    "behaviour": 2,
    "decline": 2,
    "infusion": 2,
    "reaction": 2,
    "systems": 1,
}
CRITICAL_CARE = {
    "infusion": 5,
    "medication": 5,
    "skin": 4,
    "decline": 3,
    "transfer": 3,
    "specimen": 2,
    "reaction": 2,
    "systems": 1,
    "fall": 1,
}
PHARMACY = {"medication": 14, "systems": 2, "infusion": 2, "reaction": 1}
RADIOLOGY = {"imaging": 9, "transfer": 2, "fall": 1, "systems": 1}
THEATRE = {"surgery": 10, "specimen": 2, "reaction": 2, "transfer": 1, "skin": 1}
LABORATORY = {"specimen": 10, "systems": 1}

UNITS = (
    Unit("3 East", 54, "ward", 10, WARD),
    Unit("4 West", 58, "ward", 13, WARD),
    Unit("5 North", 49, "ward", 9, WARD | {"infusion": 4, "decline": 4}),
    Unit("Elderly Care", 46, "ward", 10, WARD | {"fall": 16, "skin": 8, "behaviour": 4}),
    Unit("Oncology", 41, "ward", 8, WARD | {"reaction": 7, "infusion": 6}),
    # No staff count, so that the demo shows what happens to a rate without its denominator.
    Unit("Rehab", None, "ward", 4, WARD | {"fall": 20, "infusion": 0}),
    Unit("ICU", 92, "acute", 10, CRITICAL_CARE),
    Unit("ED", 118, "acute", 12, WARD | {"behaviour": 6, "specimen": 6, "transfer": 5, "skin": 0}),
    Unit("Theatre", 76, "acute", 6, THEATRE),
    Unit("Pharmacy", 33, "support", 7, PHARMACY),
    Unit("Radiology", 44, "support", 6, RADIOLOGY),
    Unit("Laboratory", 38, "support", 5, LABORATORY),
)
