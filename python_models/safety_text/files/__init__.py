"""Read CSV, TSV, Excel and JSON Lines exports into one table of text. SQL does the rest."""

import glob
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from .. import SafetyTextError
from ..engines import Frame, engine_for
from .cells import clean_cells
from .formats import READERS
from .request import ROW, FileError, Request


def read_files(session: Any, plan: Frame) -> Frame:
    """One row per row of a file, in a struct column named for its input."""
    engine = engine_for(session)
    requests = json.loads(engine.fetch(plan)["requests"][0].as_py())
    tables = [
        pa.table({request["input"]: read_input(Request(**request)).to_struct_array()})
        for request in requests
    ]
    return engine.frame(pa.concat_tables(tables, promote_options="default"))


def read_input(request: Request) -> pa.Table:
    """The requested columns of every file that the path names."""
    tables = {path: _read(request, path) for path in _paths(request)}
    names = {name for table in tables.values() for name in table.column_names}
    for path, table in tables.items():
        if absent := sorted(names - set(table.column_names)):
            raise SafetyTextError(
                f"{path.name} has no column {absent[0]}, which other files of "
                f"safety_text__{request.input} have; add it, or narrow the path."
            )
    return pa.concat_tables(tables.values())


def _paths(request: Request) -> Iterator[Path]:
    path = Path(request.path).expanduser()
    # Path.glob cannot take an absolute pattern.
    names = [str(path)] if path.is_file() else sorted(glob.glob(str(path)))  # noqa: PTH207
    if not names:
        raise SafetyTextError(
            f"safety_text__{request.input} names {request.path}, which does not exist; "
            f"give its path from {Path.cwd()}, or a full path."
        )
    return map(Path, names)


def _read(request: Request, path: Path) -> pa.Table:
    reader = READERS[path.suffix.lower()]
    # A library's own error may quote a cell, so none is chained to ours.
    try:
        return clean_cells(reader(path, request), request).drop_columns(ROW)
    except FileError as error:
        problem = str(error)
    except UnicodeError:
        problem = (
            f"it is not {request.encoding} text; set safety_text__encoding to the encoding that it "
            "was saved in, such as cp1252, utf-16 or cp932, or save it as UTF-8."
        )
    except OSError as error:
        problem = f"{error.strerror}; check that it is a file that you can open."
    raise SafetyTextError(f"Cannot read {path.name} as safety_text__{request.input}: {problem}")
