"""The wards of the demo hospital."""

from ..tables import NOTE_COLUMNS, Tables


def tables() -> Tables:
    return {
        "ward_notes": ([], NOTE_COLUMNS),
        "note_spans": ([], ("note_id", "start_char", "end_char", "category", "annotator")),
        "encounters": (
            [],
            (
                "encounter_id",
                "person_id",
                "sex",
                "birth_date",
                "admitted_at",
                "discharged_at",
                "encounter_type",
                "unit",
            ),
        ),
        "diagnoses": ([], ("encounter_id", "code", "code_system", "recorded_at")),
        "events": ([], ("event_id", "encounter_id", "occurred_at", "source")),
        "medications": ([], ("encounter_id", "drug_class", "given_at")),
        "outside_scores": ([], ("document_type", "document_id", "label", "method", "score")),
    }
