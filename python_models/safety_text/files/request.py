"""What to read from one input's files, and how a header is recognised."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

# The column in which readers number rows as the user's own program does, for messages.
ROW = "\0row"
HEADER_ROWS = 200


class FileError(Exception):
    """What is wrong with a file, and the fix. It gives rows and columns, and never a cell."""


@dataclass(frozen=True)
class Request:
    input: str
    path: str
    # The user's name for each column that is read, and the kind of value that it holds.
    columns: dict[str, str]
    required: list[str]
    sheet: str | None = None
    encoding: str = "utf-8"
    date_order: str | None = None

    def missing_from(self, cells: Iterable[str | None]) -> list[str]:
        keys = {column_key(cell) for cell in cells if cell}
        return [name for name in self.required if column_key(name) not in keys]

    def places(self, header: Sequence[str | None]) -> dict[str, int]:
        """Where each requested column is. One that the header lacks is left out."""
        keys = [column_key(cell or "") for cell in header]
        for name in self.columns:
            if keys.count(column_key(name)) > 1:
                raise FileError(f"it has more than one column called {name}; rename all but one.")
        return {
            name: keys.index(column_key(name)) for name in self.columns if column_key(name) in keys
        }

    def no_header(self, rows: Iterable[Iterable[str | None]]) -> FileError:
        missing = min(map(self.missing_from, rows), key=len, default=self.required)
        return FileError(
            f"it has no column {' or '.join(missing)}; name the column that holds it, as in "
            f"safety_text__columns: {{{self.input}: {{Your column: {missing[0]}}}}}."
        )


def column_key(name: str) -> str:
    """What two spellings of one column name share. The column_key macro does the same."""
    return re.sub(r"[\s_\-\ufeff]+", "", name.lower())
