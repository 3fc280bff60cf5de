"""The clinic of the demo hospital."""

from ..tables import NOTE_COLUMNS, Tables
from .notes import make_notes


def tables() -> Tables:
    return {"clinic_notes": (make_notes(), NOTE_COLUMNS)}
