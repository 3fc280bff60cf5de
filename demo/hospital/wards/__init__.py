"""The wards of the demo hospital: stays, their notes, and the violent incidents in some."""

from ..tables import NOTE_COLUMNS, Tables
from .notes import write_notes
from .records import diagnose, give_medications, guess_outcomes, report_events
from .stays import make_stays

ENCOUNTER_COLUMNS = (
    "encounter_id",
    "person_id",
    "sex",
    "birth_date",
    "admitted_at",
    "discharged_at",
    "encounter_type",
    "unit",
)


def tables() -> Tables:
    stays = make_stays()
    notes, spans = write_notes(stays)
    events = report_events(stays)
    return {
        "ward_notes": (notes, NOTE_COLUMNS),
        "note_spans": (spans, ("note_id", "start_char", "end_char", "category", "annotator")),
        "encounters": (stays, ENCOUNTER_COLUMNS),
        "diagnoses": (diagnose(stays), ("encounter_id", "code", "code_system", "recorded_at")),
        "events": (events, ("event_id", "encounter_id", "occurred_at", "source")),
        "medications": (give_medications(stays), ("encounter_id", "drug_class", "given_at")),
        "outside_scores": (
            guess_outcomes(stays, events),
            ("document_type", "document_id", "label", "method", "score"),
        ),
    }
