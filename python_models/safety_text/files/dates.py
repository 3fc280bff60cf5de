"""Rewrite the dates of a file as ISO timestamps. Day and month are never guessed."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from .request import ROW, FileError

ORDERS = ("dmy", "mdy", "ymd")
# Not the calendar module's, which follow the machine's locale.
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
# Staging excludes a row whose date it cannot cast, and this spelling it cannot misread.
UNREADABLE = "unreadable"

# A file has few distinct days and times of day, so each is read once. As in SQL's own cast, the
# time is kept as written and its zone is dropped.
PARTS = (
    r"(?i)^(?P<day>.*?)(?:(?:T|:|,?[\s\pZ]+(?:at )?)"
    r"(?P<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[\s\pZ]*[ap]\.?m\.?)?|\d\d?[\s\pZ]*[ap]m)"
    r"[\s\pZ]*(?:Z|UTC|GMT)?(?:[+-]\d\d(?::?\d\d)?)?)?$"
)
WEEKDAY = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b"


def read_dates(table: pa.Table, kinds: dict[str, str], order: str | None) -> pa.Table:
    parts = {
        name: pc.extract_regex(table[name], PARTS)
        for name, kind in kinds.items()
        if kind in ("date", "birth_date")
    }
    days = {name: pc.struct_field(split, "day") for name, split in parts.items()}
    readings = {
        text: {choice: _read_day(text, choice) for choice in ORDERS}
        for column in days.values()
        for text in pc.unique(column).drop_null().to_pylist()
    }

    def place(texts: list[str]) -> str:
        """The first cell that holds one of the texts."""
        found = {
            name: table[ROW].filter(pc.is_in(column, pa.array(texts))).to_pylist()
            for name, column in days.items()
        }
        row, name = min((rows[0], name) for name, rows in found.items() if rows)
        return f"{name} in row {row}"

    order = _choose_order(readings, order, place)
    for name, split in parts.items():
        if kinds[name] == "birth_date":
            _refuse_short_years(days[name], order, place)
        stamps = pc.binary_join_element_wise(
            _map(days[name], partial(_read_day, order=order)),
            _map(pc.struct_field(split, "clock"), _read_clock),
            " ",
        )
        unread = pc.and_(table[name].is_valid(), stamps.is_null())
        rows = table[ROW].filter(unread)
        if 2 * len(rows) > len(table) - table[name].null_count:
            raise FileError(
                f"most of {name}, from row {rows[0]} on, holds no date that can be read; "
                "format it as a date, such as 2024-01-31."
            )
        column = pc.if_else(unread, UNREADABLE, stamps)
        table = table.set_column(table.column_names.index(name), name, column)
    return table


def _choose_order(
    readings: dict[str, dict[str, str | None]], given: str | None, place: Callable[[list[str]], str]
) -> str:
    """The one order under which every date of the file can be read."""
    dates = {text: read for text, read in readings.items() if any(read.values())}
    misfits = {order: [text for text, read in dates.items() if not read[order]] for order in ORDERS}
    if given:
        if misfits[given]:
            raise FileError(
                f"{place(misfits[given])} is not in the order {given}; "
                "correct it, or safety_text__date_order."
            )
        return given
    fitting = [order for order in ORDERS if not misfits[order]]
    if not fitting:
        raise FileError(
            f"{place(min(misfits.values(), key=len))} has day and month in another order than "
            "the other dates; write them all one way, such as 2024-01-31."
        )
    if unclear := [text for text, read in dates.items() if len({read[o] for o in fitting}) > 1]:
        raise FileError(
            f"{place(unclear)} does not show which number is the day and which the month; "
            f"set safety_text__date_order to {' or '.join(fitting)}."
        )
    return fitting[0]


def _refuse_short_years(
    days: pa.ChunkedArray, order: str, place: Callable[[list[str]], str]
) -> None:
    texts = pc.unique(days).drop_null().to_pylist()
    if short := [
        text for text in texts if _read_day(text, order) and not re.search(r"\d{4}", text)
    ]:
        raise FileError(f"{place(short)} does not show its century; write years in four digits.")


def _read_day(text: str, order: str) -> str | None:
    """`order` decides only what the text itself leaves open."""
    text = re.sub(rf"{WEEKDAY}|(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text.lower())
    fields = re.findall(r"\d+|[a-z]+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text))
    if len(fields) != 3 or ":" in text:
        return None
    if len(fields[0]) == 4 and fields[0].isdigit():
        order = "ymd"
    elif fields[0].isalpha():
        order = "mdy"
    elif fields[1].isalpha():
        order = "dmy"
    day, month, year = (fields[order.index(letter)] for letter in "dmy")
    months = [n for n, name in enumerate(MONTHS, 1) if len(month) > 2 and name.startswith(month)]
    with suppress(ValueError, OverflowError):
        if len(year) in (2, 4) and len(day) <= 2:
            return date(_full_year(year), months[0] if months else int(month), int(day)).isoformat()
    return None


def _full_year(year: str) -> int:
    """Records are of the past, so two digits mean the latest such year up to the next one."""
    latest = date.today().year + 1
    return int(year) if len(year) == 4 else latest - (latest - int(year)) % 100


def _read_clock(text: str) -> str | None:
    numbers = re.findall(r"\d+", text)
    hour, minute, second = map(int, [*numbers[:3], "0", "0", "0"][:3])
    if half := re.search("[ap]", text.lower()):
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if half[0] == "p" else 0)
    microsecond = int("".join(numbers[3:]).ljust(6, "0")[:6])
    with suppress(ValueError):
        return time(hour, minute, second, microsecond).isoformat()
    return None


def _map(cells: pa.ChunkedArray, function: Callable[[str], str | None]) -> pa.ChunkedArray:
    distinct = pc.unique(cells).drop_null()
    results = pa.array(map(function, distinct.to_pylist()), pa.string())
    return results.take(pc.index_in(cells, distinct))
