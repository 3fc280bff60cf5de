"""Undo what spreadsheets and export tools do to cells, so that SQL sees a clean file."""

import pyarrow as pa
import pyarrow.compute as pc

from .dates import read_dates
from .request import ROW, FileError, Request, column_key

# What databases, R and spreadsheets write for no value. The shorter ones can be a unit's name.
NULL_MARKS = ["NULL", "\\N", "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"]
MORE_NULL_MARKS = ["null", "N/A", "n/a", "NA", "NaN", "nan", "NaT", "-"]
NUMBER = r"^[-+]?(\d*|[1-9]\d{{0,2}}({thousands}\d{{3}})+)({decimal}\d+)?([eE][-+]?\d+)?$"


def clean_cells(table: pa.Table, request: Request) -> pa.Table:
    table = _data_rows(table)
    kinds = {name: request.columns[name] for name in table.column_names if name != ROW}
    columns = {ROW: table[ROW]}
    for name, kind in kinds.items():
        cells = table[name]
        if kind != "narrative":
            # A pasted no-break space or a fixed-width export's NULs would make one unit two.
            cells = pc.utf8_trim_whitespace(pc.replace_substring_regex(cells, r"[\pZ\x00]", " "))
        cells = pc.if_else(pc.is_in(cells, pa.array(_null_marks(kind))), None, cells)
        if kind == "id":
            cells = _read_ids(cells, name, table[ROW])
        elif kind == "number":
            cells = _read_numbers(cells, name, table[ROW])
        columns[name] = cells
    return read_dates(pa.table(columns), kinds, request.date_order)


def _null_marks(kind: str) -> list[str]:
    if kind == "word":
        return [""]
    return ["", *NULL_MARKS, *([] if kind in ("narrative", "name") else MORE_NULL_MARKS)]


def _data_rows(table: pa.Table) -> pa.Table:
    """Leaves out empty rows, and the header where a page break or a joined file repeats it."""
    names = [name for name in table.column_names if name != ROW]
    # Each column narrows the rows that the next must look at.
    empty = repeated = table
    for name in names:
        empty = empty.filter(pc.match_substring_regex(empty[name].fill_null(""), r"^[\s\pZ]*$"))
        spellings = pc.unique(repeated[name].filter(_ends_alike(repeated[name], name)))
        same = [cell for cell in spellings.to_pylist() if column_key(cell) == column_key(name)]
        repeated = repeated.filter(pc.is_in(repeated[name], pa.array(same, pa.string())))
    unwanted = pa.concat_tables([empty, repeated])[ROW]
    return table.filter(pc.invert(pc.is_in(table[ROW], unwanted))) if len(unwanted) else table


def _ends_alike(cells: pa.ChunkedArray, name: str) -> pa.ChunkedArray:
    return pc.ends_with(pc.utf8_rtrim_whitespace(cells), column_key(name)[-1:], ignore_case=True)


def _read_ids(cells: pa.ChunkedArray, name: str, rows: pa.ChunkedArray) -> pa.ChunkedArray:
    if row := _first_row(cells, r"^\d([.,]\d+)?E\+\d\d$", rows):
        raise FileError(
            f"{name} in row {row} is a long number that a spreadsheet has rounded; "
            "export the file again, with that column as text."
        )
    # Exports write ="007" to keep leading zeros from Excel.
    return pc.replace_substring_regex(cells, r'^="(.*)"$', r"\1")


def _read_numbers(cells: pa.ChunkedArray, name: str, rows: pa.ChunkedArray) -> pa.ChunkedArray:
    """A column has one decimal mark, which is a point unless some number shows that it is not."""
    cells = pc.replace_substring_regex(pc.utf8_normalize(cells, "NFKC"), r"[ '](\d{3})", r"\1")
    pointed = pc.match_substring_regex(cells, NUMBER.format(thousands=",", decimal=r"\."))
    commaed = pc.match_substring_regex(cells, NUMBER.format(thousands=r"\.", decimal=","))
    shows_point = pc.any(pc.and_not(pointed, commaed)).as_py()
    shows_comma = pc.any(pc.and_not(commaed, pointed)).as_py()
    if shows_point == shows_comma and (row := _first_row(cells, r"^[-+\d.]+,[\d,.]+$", rows)):
        raise FileError(
            f"the comma in {name} in row {row} could mark thousands or decimals; "
            "save numbers with a decimal point and no thousands mark."
        )
    if shows_comma:
        plain = pc.replace_substring(pc.replace_substring(cells, ".", ""), ",", ".")
        return pc.if_else(commaed, plain, cells)
    return pc.if_else(pointed, pc.replace_substring(cells, ",", ""), cells)


def _first_row(cells: pa.ChunkedArray, pattern: str, rows: pa.ChunkedArray) -> int | None:
    first: int | None = pc.min(rows.filter(pc.match_substring_regex(cells, pattern))).as_py()
    return first
