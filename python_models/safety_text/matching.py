"""Settle which case gets a control that several want. SQL has ranked the pairs."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

import pyarrow as pa

from .build import Build
from .engines import Frame

SCHEMA = pa.schema(
    {
        "event_id": pa.string(),
        "control_encounter_id": pa.string(),
        "control_number": pa.int32(),
        "shared_codes": pa.int32(),
    }
)

BEST_PAIRS = """
    select * from (
        select *, row_number() over (partition by event_id order by merit desc) as place
        from {pairs}
    ) as ranked
    where place <= %d
"""
WITH_PEOPLE = """
    select distinct pairs.merit, pairs.event_id, encounter_id, person_id, pairs.shared_codes
    from {pairs} as pairs
    inner join {controls} as controls on pairs.control_key = controls.control_key
"""
DEPTH_GROWTH = 32


class Pair(NamedTuple):
    merit: int
    event_id: str
    encounter_id: str
    person_id: str
    shared_codes: int


def assign_controls(
    build: Build, events: Frame, candidates: Frame, pairs: Frame, controls: Frame
) -> Frame:
    engine = build.engine

    def fetch(frame: Frame) -> list[Pair]:
        table = engine.fetch(engine.query(WITH_PEOPLE, pairs=frame, controls=controls))
        return list(map(Pair, *(table[name].to_pylist() for name in Pair._fields)))

    def best_pairs(event_ids: Sequence[str], depth: int) -> list[Pair]:
        own = engine.where(pairs, "event_id", event_ids)
        return fetch(engine.query(BEST_PAIRS % depth, pairs=own))

    cases = engine.fetch(events.filter("is_case").select("event_id"))["event_id"].to_pylist()
    matches = settle(cases, fetch(candidates), best_pairs, build.settings["controls_per_case"])
    rows = [
        dict(zip(SCHEMA.names, (case, pair.encounter_id, number, pair.shared_codes), strict=True))
        for case, own in matches.items()
        for number, pair in enumerate(own, 1)
    ]
    return engine.frame(pa.Table.from_pylist(rows, SCHEMA))


def settle(
    cases: Collection[str],
    candidates: Iterable[Pair],
    best_pairs: Callable[[Sequence[str], int], list[Pair]],
    controls_per_case: int,
) -> dict[str, list[Pair]]:
    """Each case's controls, exactly as if every eligible pair had been dealt.

    `candidates` holds the top of each case's ranking. What lies below matters only to a case that
    ends up short, and `best_pairs` is then asked for more of it.
    """
    known = set(candidates)
    # The cases that may have pairs not yet known, and how deep to look next.
    depths = dict.fromkeys(cases, DEPTH_GROWTH * controls_per_case)
    while True:
        matches = _deal(cases, known, controls_per_case)
        short = [case for case in depths if len(matches[case]) < controls_per_case]
        if not short:
            return matches
        depth = min(depths[case] for case in short)
        asked = [case for case in short if depths[case] == depth]
        found = best_pairs(asked, depth)
        known.update(found)
        counts = Counter(pair.event_id for pair in found)
        for case in asked:
            depths[case] *= DEPTH_GROWTH
            if counts[case] < depth:
                del depths[case]


def _deal(cases: Collection[str], pairs: Iterable[Pair], rounds: int) -> dict[str, list[Pair]]:
    """Best pairs first, in rounds, so that no case has a second control while another has none."""
    matches: dict[str, list[Pair]] = {case: [] for case in cases}
    taken: set[str] = set()
    best_first = sorted(pairs, reverse=True)
    for number in range(rounds):
        for pair in best_first:
            if len(matches[pair.event_id]) == number and pair.person_id not in taken:
                matches[pair.event_id].append(pair)
                taken.add(pair.person_id)
    return matches
