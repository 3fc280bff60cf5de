"""The clinic of the demo hospital."""

from ..tables import NOTE_COLUMNS, Tables


def tables() -> Tables:
    return {
        "clinic_notes": ([], NOTE_COLUMNS),
    }
