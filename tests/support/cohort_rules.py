"""The cohort's rules as plain loops over every case and control, to hold a build against."""

import re
from collections import Counter, defaultdict
from datetime import timedelta

import pandas as pd
from dateutil.relativedelta import relativedelta

from .stays import AS_OF
from .warehouse import DATA

SELECT = "-s +safety_text__cohort_flow +safety_text__match_balance"
WINDOW = timedelta(hours=72)
MONITORING = re.compile(r"(?i)\b(sitter|1:1)\b")


def mimic_demo():
    names = ("encounters", "diagnoses", "events")
    return {name: pd.read_parquet(DATA / "mimic_demo" / f"{name}.parquet") for name in names}


def records(table):
    return list(table.astype(object).where(table.notna(), None).itertuples(index=False))


class Rules:
    def __init__(self, inputs, **settings):
        self.paper_controls = settings.get("paper_controls", False)
        self.controls_per_case = settings.get("controls_per_case", 1)
        self.study_start = pd.Timestamp(settings.get("study_start", "1900-01-01"))
        self.study_end = pd.Timestamp(settings.get("study_end", "2250-01-01"))
        self.has_notes = "notes" in inputs
        self.events = records(inputs["events"])
        self.stays = {stay.encounter_id: stay for stay in records(inputs["encounters"])}
        self.ages = {
            key: relativedelta(stay.admitted_at, pd.Timestamp(stay.birth_date)).years
            for key, stay in self.stays.items()
        }
        self.diagnoses, self.notes = defaultdict(list), defaultdict(list)
        for row in records(inputs["diagnoses"]):
            self.diagnoses[row.encounter_id].append(row)
        for note in records(inputs["notes"]) if self.has_notes else []:
            for key in [note.encounter_id] if note.encounter_id else self._stays_around(note):
                self.notes[key].append(note)

        with_events = [self.stays.get(event.encounter_id) for event in self.events]
        excluded = {stay.person_id for stay in with_events if stay}
        self.pool = [
            stay
            for stay in self.stays.values()
            if stay.person_id not in excluded and self.is_in_study(stay)
        ]

    def _stays_around(self, note):
        return [
            key
            for key, stay in self.stays.items()
            if stay.person_id == note.person_id
            and stay.admitted_at <= note.written_at <= (stay.discharged_at or note.written_at)
        ]

    def is_in_study(self, stay):
        return self.study_start <= stay.admitted_at.normalize() <= self.study_end

    def codes(self, stay, index_at):
        return {
            ((row.code_system or "").lower().replace("-", ""), row.code.upper().replace(".", ""))
            for row in self.diagnoses[stay.encounter_id]
            if getattr(row, "recorded_at", None) is None or row.recorded_at < index_at
        }

    def window(self, encounter_id, index_at, any_type=False):
        notes = sorted(self.notes[encounter_id], key=lambda note: (note.written_at, note.note_id))
        return [
            note
            for note in notes
            if index_at - WINDOW <= note.written_at < index_at
            and (any_type or (note.note_type or "").lower() in ("h&p", "nursing note"))
        ]

    def admission_times(self, stay):
        return [n.written_at for n in self.notes[stay.encounter_id] if n.note_type == "H&P"]

    def fault_of_notes(self, stay, index_at):
        if not self.has_notes:
            return None
        if any(MONITORING.search(n.text) for n in self.window(stay.encounter_id, index_at, True)):
            return "foreseen"
        if not self.window(stay.encounter_id, index_at):
            return "no_notes"
        if not self.paper_controls and not any(t < index_at for t in self.admission_times(stay)):
            return "no_admission_note"
        return None

    def fault_of_event(self, event):
        stay, moment = self.stays.get(event.encounter_id), event.occurred_at
        if moment is None:
            return "unusable_row"
        if stay is None:
            return "unknown_encounter"
        for other in self.events:
            if (
                other.encounter_id == event.encounter_id
                and other.occurred_at
                and (other.occurred_at, other.event_id) < (moment, event.event_id)
                and moment - other.occurred_at <= timedelta(minutes=120)
            ):
                return "same_incident"
        if not stay.admitted_at <= moment <= (stay.discharged_at or moment):
            return "outside_stay"
        return self.fault_of_notes(stay, moment) if self.is_in_study(stay) else "outside_study"

    def alike(self, event):
        case = self.stays[event.encounter_id]
        return [
            stay
            for stay in self.pool
            if stay.sex.upper() == case.sex.upper()
            and abs(self.ages[stay.encounter_id] - self.ages[case.encounter_id]) <= 5
        ]

    def control_index(self, event, stay):
        """None where the stay cannot be this event's control."""
        if self.paper_controls:
            first = min(self.admission_times(stay), default=None)
            return first and first + WINDOW if self.has_notes else stay.admitted_at + WINDOW
        index_at = stay.admitted_at + (
            event.occurred_at - self.stays[event.encounter_id].admitted_at
        )
        is_there = index_at < (stay.discharged_at or pd.Timestamp(AS_OF))
        return index_at if is_there and not self.fault_of_notes(stay, index_at) else None

    def eligible(self, event):
        """Each eligible control's index time and shared codes."""
        own = self.codes(self.stays[event.encounter_id], event.occurred_at)
        return {
            stay.encounter_id: (index_at, len(own & self.codes(stay, index_at)))
            for stay in self.alike(event)
            if (index_at := self.control_index(event, stay))
        }


def check_cohort(warehouse, inputs, **settings):
    """Assert every rule, and return how often each outcome arose."""
    rules = Rules(inputs, **settings)
    faults = {event.event_id: rules.fault_of_event(event) for event in rules.events}
    judged = {e.event_id: e.exclusion_reason for e in records(warehouse.table("cohort_events"))}
    assert judged == {key: fault for key, fault in faults.items() if fault != "unusable_row"}

    matches = defaultdict(list)
    for match in records(warehouse.table("matches").sort_values("control_number")):
        matches[match.event_id].append(match)
    used = Counter(
        rules.stays[match.control_encounter_id].person_id
        for own in matches.values()
        for match in own
    )
    assert max(used.values()) == 1
    unmatched = {row.event_id: row for row in records(warehouse.table("unmatched_cases"))}
    cases = [event for event in rules.events if faults[event.event_id] is None]
    assert sorted([*matches, *unmatched]) == sorted(event.event_id for event in cases)

    second_controls = {m.control_person_id for own in matches.values() for m in own[1:]}
    for event in cases:
        eligible, own = rules.eligible(event), matches.get(event.event_id, [])
        people = {key: rules.stays[key].person_id for key in eligible}
        free = [eligible[key][1] for key in eligible if people[key] not in used]
        assert [match.control_number for match in own] == list(range(1, len(own) + 1))
        assert len(own) <= rules.controls_per_case
        assert len(own) == rules.controls_per_case or not free
        for match in own:
            found = (match.control_index_at, match.shared_codes)
            assert found == eligible[match.control_encounter_id]
            assert match.shared_codes >= max(free, default=0)
        if not own:
            assert not second_controls & set(people.values())
            _check_unmatched(unmatched[event.event_id], len(rules.alike(event)), len(eligible))

    outcomes = Counter(filter(None, faults.values())) + Counter(unmatched=len(unmatched))
    flow = warehouse.table("cohort_flow").sort_values("step_number")
    assert +Counter(dict(zip(flow.step, flow.n_removed, strict=True))) == outcomes
    assert list(flow.n_before) == [len(rules.events), *flow.n_left[:-1]]
    assert flow.n_left.iloc[-1] == len(matches)

    cohort = warehouse.table("cohort")
    assert len(cohort) == len(matches) + len(used)
    for group in ("person_id", "event_id"):
        assert cohort.groupby(group).split.nunique().max() == 1
    return outcomes + Counter(row.reason for row in unmatched.values())


def _check_unmatched(row, n_alike, n_eligible):
    assert (row.n_alike, row.n_eligible) == (n_alike, n_eligible)
    if n_eligible:
        assert row.reason == "all_taken"
    else:
        assert row.reason == (
            "none_eligible_at_index_time" if n_alike else "none_of_same_sex_and_age"
        )
