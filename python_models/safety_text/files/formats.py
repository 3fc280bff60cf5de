"""One reader for each format. Each gives the requested columns as text, and the row numbers."""

import codecs
import csv
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any, TextIO

import fastexcel
import pyarrow as pa

from .request import HEADER_ROWS, ROW, FileError, Request

DELIMITERS = ",;\t|"
BATCH_ROWS = 20_000

# A narrative over the package's limit is excluded with its reason, so it must be read first.
csv.field_size_limit(2**31 - 1)


def read_delimited(path: Path, request: Request) -> pa.Table:
    with _open_text(path, request) as lines:
        n_title_lines, dialect = _find_header(list(islice(lines, HEADER_ROWS)), request)
        lines.seek(0)
        # Unlike the columnar parsers, this one refuses a stray quote in place of swallowing rows.
        records = csv.reader(islice(lines, n_title_lines, None), strict=True, **dialect)
        rows = _whole_rows(records, n_title_lines)
        header = next(rows)[:-1]
        places = request.places(header) | {ROW: -1}
        return _table(map(itemgetter(*places.values()), rows), list(places))


def _find_header(lines: list[str], request: Request) -> tuple[int, dict[str, Any]]:
    """The first line that holds the required names, and the delimiter that shows them."""
    seen = []
    for start in range(len(lines)):
        # The most cells first, since any delimiter shows a header that needs only one name.
        for cells, delimiter in sorted(_splits(lines[start:]), key=lambda split: -len(split[0])):
            if not request.missing_from(cells):
                padded = f"{delimiter} " in lines[start]
                return start, {"delimiter": delimiter, "skipinitialspace": padded}
            seen.append(cells)
    if any("\0" in line for line in lines):
        raise UnicodeError
    raise request.no_header(seen)


def _splits(lines: list[str]) -> Iterator[tuple[list[str], str]]:
    for delimiter in DELIMITERS:
        with suppress(csv.Error):
            yield next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True)), delimiter


def _whole_rows(records: Any, n_title_lines: int) -> Iterator[list[Any]]:
    """The rows that hold anything, each with the number of its first line appended."""
    line = n_title_lines + 1
    fewest = most = 0
    try:
        for cells in records:
            if not most:
                most = len(cells)
                fewest = max(place for place, name in enumerate(cells, 1) if name.strip())
            if fewest <= len(cells) <= most or (len(cells) > most and not any(cells[most:])):
                cells.append(line)
                yield cells
            elif "".join(cells).strip():
                raise FileError(
                    f"line {line} has {len(cells)} cell(s) and the header has {most}; put quotes "
                    "round any cell that holds a delimiter or a line break, and remove any footer."
                )
            line = n_title_lines + records.line_num + 1
    except csv.Error:
        raise FileError(
            f"the row at line {line} has a quote that is not closed where its cell ends; "
            'write a quote inside a quoted cell as "".'
        ) from None


def read_json_lines(path: Path, request: Request) -> pa.Table:
    names = list(request.columns)
    # Objects may differ in their keys, but few do.
    layouts: dict[tuple[str, ...], dict[str, int]] = {}

    def rows(lines: TextIO) -> Iterator[list[Any]]:
        for number, line in enumerate(lines, 1):
            if line.strip():
                keys, values = _json_object(line, number)
                if keys not in layouts:
                    layouts[keys] = request.places(keys)
                cells = {name: values[place] for name, place in layouts[keys].items()}
                yield [*(_json_text(cells.get(name), name, number) for name in names), number]

    with _open_text(path, request) as lines:
        table = _table(rows(lines), [*names, ROW])
    found = {name for places in layouts.values() for name in places} if layouts else set(names)
    if request.missing_from(found):
        raise request.no_header([found])
    return table.drop_columns([name for name in names if name not in found])


# Numbers stay as written, so that a long id loses no digit, and a repeated key is not hidden.
_JSON = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, object_pairs_hook=tuple
)


def _json_object(line: str, number: int) -> tuple[tuple[str, ...], list[Any]]:
    with suppress(ValueError, RecursionError):
        if isinstance(pairs := _JSON.decode(line), tuple):
            return tuple(key for key, _ in pairs), [value for _, value in pairs]
    raise FileError(f"line {number} is not a JSON object; write one whole object on each line.")


def _json_text(value: Any, name: str, number: int) -> str | None:
    if isinstance(value, list | tuple):
        raise FileError(f"{name} on line {number} is a list or an object; give it one value.")
    if isinstance(value, str):
        # An export that cuts a text short can leave half an emoji.
        return value.encode(errors="ignore").decode()
    return None if value is None else json.dumps(value)


def read_excel(path: Path, request: Request) -> pa.Table:
    try:
        workbook = fastexcel.read_excel(path)
        if request.sheet not in (None, *workbook.sheet_names):
            raise FileError(
                f"it has no sheet {request.sheet}; use {_either(workbook.sheet_names)}."
            )
        sheets = {
            name: workbook.load_sheet(
                name, header_row=None, skip_rows=0, dtypes="string"
            ).to_arrow()
            for name in ([request.sheet] if request.sheet else workbook.sheet_names)
        }
    except fastexcel.FastExcelError:
        raise FileError(
            "it does not open as a workbook; save it from Excel as .xlsx, with no password."
        ) from None

    tops = {
        name: [list(row.values()) for row in sheet[:HEADER_ROWS].to_pylist()]
        for name, sheet in sheets.items()
    }
    headers = {
        name: found[0]
        for name, rows in tops.items()
        if (found := [index for index, row in enumerate(rows) if not request.missing_from(row)])
    }
    if not headers:
        raise request.no_header(row for rows in tops.values() for row in rows)
    if len(headers) > 1:
        raise FileError(
            f"more than one sheet has its columns; choose {_either(headers)}, "
            f"as in {path.name}#{next(iter(headers))}."
        )
    [(name, header)] = headers.items()
    body = sheets[name][header + 1 :]
    columns = {column: body[at] for column, at in request.places(tops[name][header]).items()}
    return pa.table(columns | {ROW: pa.arange(header + 2, header + 2 + len(body))})


def _either(names: Iterable[str]) -> str:
    return " or ".join(names)


def _open_text(path: Path, request: Request) -> TextIO:
    try:
        encoding = codecs.lookup(request.encoding).name
        return path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding, newline="")
    except LookupError:
        raise FileError(
            f"{request.encoding} is not an encoding; set safety_text__encoding to one such as "
            "utf-8, cp1252, utf-16 or cp932."
        ) from None


def _table(rows: Iterator[Any], names: list[str]) -> pa.Table:
    """Rows become Arrow a batch at a time, since Python's own strings are much larger."""
    schema = pa.schema({name: pa.int64() if name == ROW else pa.string() for name in names})
    batches = []
    while batch := list(islice(rows, BATCH_ROWS)):
        batches.append(pa.table(list(zip(*batch, strict=True)), schema=schema))
    return pa.concat_tables(batches) if batches else schema.empty_table()


READERS = {
    **dict.fromkeys([".csv", ".tsv", ".txt"], read_delimited),
    **dict.fromkeys([".jsonl", ".ndjson"], read_json_lines),
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], read_excel),
}
