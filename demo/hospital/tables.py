"""The shape in which each part of the hospital hands over its seeds."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

# Each seed's rows, and the attributes of a row that are its columns.
Tables: TypeAlias = dict[str, tuple[Iterable[object], Sequence[str]]]

NOTE_COLUMNS = (
    "note_id",
    "text",
    "written_at",
    "author_id",
    "note_type",
    "encounter_id",
    "person_id",
)
