"""Files as people save them give the rows of a clean one, or a message that quotes no cell."""

import csv
import io
import json
import traceback
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safety_text import SafetyTextError
from safety_text.files import Request, read_input

COLUMNS = {"report_id": "id", "text": "narrative", "reported_at": "date"}
HEADER = list(COLUMNS)
ROWS = [
    ["007", 'Said "ouch"; fell,\nin the café', "2024-01-02 00:00:00"],
    ["010", "Wrong dose", "2024-02-13 00:00:00"],
]
CLEAN = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def read(content, name="export.csv", columns=COLUMNS, **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        request = Request("reports", str(path), columns, ["report_id", "text"], **options)
        return read_input(request).to_pylist()

    return read


def column(read, kind, values, **options):
    rows = [["report_id", "text", "value"], *([n, "x", cell] for n, cell in enumerate(values))]
    columns = {"report_id": "id", "text": "narrative", "value": kind}
    return [row["value"] for row in read(delimited(rows), columns=columns, **options)]


def refusal(call, *arguments, **options):
    with pytest.raises(SafetyTextError) as caught:
        call(*arguments, **options)
    # dbt prints the whole chain of errors.
    assert len(traceback.format_exception(caught.value.with_traceback(None))) == 1
    assert "secret" not in str(caught.value)
    return str(caught.value)


TITLE = [["Incident export, text and all"], [], ["Printed", "today"]]
SAVED = {
    "semicolons.csv": delimited([HEADER, *ROWS], delimiter=";"),
    "tabs.tsv": delimited([HEADER, *ROWS], delimiter="\t", lineterminator="\n"),
    "pipes.TXT": delimited([HEADER, *ROWS], delimiter="|"),
    "mark.csv": "\ufeff" + delimited([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "title.csv": "sep=;\n" + delimited([*TITLE, HEADER, *ROWS], delimiter=";"),
    "gaps.csv": delimited([HEADER, [], ROWS[0], ["", " ", ""], HEADER, [*ROWS[1], ""], []]),
    "names.csv": delimited([[" Report ID ", "TEXT", "ReportedAt"], *ROWS]),
    "order.csv": delimited([["name", *row[::-1]] for row in [HEADER, *ROWS]]),
    "formulas.csv": delimited([HEADER, *([f'="{row[0]}"', *row[1:]] for row in ROWS)]),
    "lines.jsonl": "\ufeff" + "\n\n".join(json.dumps(row | {"more": [1]}) for row in CLEAN),
    "book.xlsx": workbook(
        Cover=TITLE,
        Data=[
            *TITLE,
            [None, "Report ID", "Text", "Reported at"],
            [None, *ROWS[0][:2], date(2024, 1, 2)],
            [],
            [None, *ROWS[1][:2], "13 Feb 2024"],
        ],
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_equals_a_clean_one(read, name):
    assert read(SAVED[name], name) == CLEAN


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    texts=st.lists(st.text(' ,;\t|"\r\n\\aé熱\x00\u2028', min_size=1), min_size=1, max_size=5),
    delimiter=st.sampled_from(",;\t|"),
)
def test_a_narrative_comes_through_unchanged(read, texts, delimiter):
    rows = [["report_id", "text"], *enumerate(texts)]
    assert [row["text"] for row in read(delimited(rows, delimiter=delimiter))] == texts


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_the_encoding_is_a_setting_and_a_wrong_one_is_named(read, encoding):
    content = delimited([HEADER, *ROWS]).encode(encoding)
    assert read(content, encoding=encoding) == CLEAN
    assert "it is not utf-8 text; set safety_text__encoding" in refusal(read, content)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "secret,text\n1,secret", "no column report_id; name the column that holds it"),
        ("a.csv", "", "no column report_id or text"),
        ("a.csv", "report_id,text,Text\n1,a,b", "more than one column called text"),
        ("a.csv", "report_id,text\n1,a\n2,secret, secret", "line 3 has 3 cell(s)"),
        ("a.csv", "t\nreport_id,text\n1,a\nsecret\n2,b", "line 4 has 1 cell(s)"),
        ("a.csv", 'report_id,text\n1,"secret\n2,said "no\n', "line 2 has a quote that is not"),
        ("a.csv", 'report_id,text\n1,"secret', "line 2 has a quote that is not"),
        ("a.csv", "report_id,text\n1.23457E+11,a", "report_id in row 2 is a long number"),
        ("a.jsonl", '{"report_id": 1, "text": "secret"\n', "line 1 is not a JSON object"),
        ("a.jsonl", '{"report_id": 1, "text": ["secret"]}', "text on line 1 is a list"),
        ("a.jsonl", '{"report_id": 1, "text": "a", "text": "b"}', "more than one column"),
        ("a.jsonl", '{"report_id": 1, "secret": "a"}', "no column text"),
        ("a.xlsx", "secret", "does not open as a workbook"),
        ("a.xlsx", workbook(A=[["secret", "text"]]), "no column report_id;"),
        ("a.xlsx", workbook(A=[HEADER], B=[HEADER]), "choose A or B, as in a.xlsx#A"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_broken_file_is_refused_with_its_cause(read, name, content, message):
    assert message in refusal(read, content, name)


def test_invisible_differences_do_not_split_a_unit(read):
    spellings = ["4 West", "4\xa0West", "4 West\0\0", "\u30004 West", "#REF!"]
    assert column(read, "name", spellings) == [*["4 West"] * 4, None]


def test_a_sheet_can_be_chosen(read):
    content = workbook(A=[HEADER, ROWS[0]], B=[HEADER, ROWS[1]])
    assert read(content, "a.xlsx", sheet="B") == CLEAN[1:]
    assert "no sheet C" in refusal(read, content, "a.xlsx", sheet="C")


def test_numeric_ids_keep_every_digit(read):
    assert read('{"report_id": 12345678901234567890, "text": "a"}', "a.jsonl") == [
        {"report_id": "12345678901234567890", "text": "a"}
    ]
    assert read(workbook(A=[HEADER, [7.0, "a"]]), "a.xlsx")[0]["report_id"] == "7"


def test_a_pattern_reads_every_file(tmp_path):
    request = Request("reports", str(tmp_path / "*.csv"), COLUMNS, ["report_id", "text"])
    assert "does not exist" in refusal(read_input, request)
    for number, row in enumerate(ROWS):
        (tmp_path / f"{number}.csv").write_bytes(delimited([HEADER, row]).encode())
    assert read_input(request).to_pylist() == CLEAN
    (tmp_path / "2.csv").write_text("report_id,text\n")
    assert "2.csv has no column reported_at" in refusal(read_input, request)


SPELLINGS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y年%m月%d日", "%d %b %Y", "%d-%b-%y", "%d%b%Y"),
    *("%A, %B %d, %Y", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y %H:%M", "%m-%d-%Y %I:%M:%S %p"),
    *("%Y-%m-%dT%H:%M:%S.%fZ", "%Y-%m-%d %H:%M:%S+02:00", "%d%b%Y:%H:%M:%S", "%b %d %Y %I:%M%p"),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_usual_dates_are_read_as_strptime_reads_them(read, spelling):
    moments = [datetime(2024, 1, 2, 0, 5, 7, 250000), datetime(1999, 11, 30, 12, 0)]
    texts = [moment.strftime(spelling) for moment in [*moments, datetime(2020, 2, 29, 23, 59)]]
    expected = [str(datetime.strptime(text, spelling)) for text in texts]
    assert column(read, "date", texts) == expected


@pytest.mark.parametrize(
    ("values", "order", "message"),
    [
        (["03/03/2024", "01/02/2024"], None, "row 3 does not show which number is the day"),
        (["15/01/24"], None, "set safety_text__date_order to dmy or ymd"),
        (["13/01/2024", "14/01/2024", "01/13/2024"], None, "row 4 has day and month in another"),
        (["01/02/2024", "13/02/2024"], "mdy", "row 3 is not in the order mdy"),
        (["45293", "secret", "2024-01-01"], None, "most of value, from row 2 on"),
    ],
)
def test_day_and_month_are_never_guessed(read, values, order, message):
    assert message in refusal(column, read, "date", values, date_order=order)


def test_the_order_of_a_date_is_a_setting(read):
    days = [column(read, "date", ["01/02/03"], date_order=o)[0] for o in ("dmy", "mdy", "ymd")]
    assert [day[:10] for day in days] == ["2003-02-01", "2003-01-02", "2001-02-03"]
    assert "century" in refusal(column, read, "birth_date", ["1 Feb 25"])


def test_one_bad_date_is_left_for_staging_to_exclude(read):
    values = column(read, "date", ["2nd of March 2024", "2024-03-02 1 pm", "2024-02-30", "NULL"])
    assert values == ["2024-03-02 00:00:00", "2024-03-02 13:00:00", "unreadable", None]


def test_a_column_shows_its_decimal_mark(read):
    assert column(read, "number", ["0,5", "1.234", "1\u00a0234,5"]) == ["0.5", "1234", "1234.5"]
    assert column(read, "number", ["0.5", "1,234", "n/a", "many"]) == ["0.5", "1234", None, "many"]
    assert "thousands or decimals" in refusal(column, read, "number", ["12", "1,234"])
    assert "thousands or decimals" in refusal(column, read, "number", ["0.5", "0,5"])


def test_half_an_emoji_is_dropped(read):
    [row] = read('{"report_id": 1, "text": "fell\\ud83d"}', "export.jsonl")
    assert row["text"] == "fell"
