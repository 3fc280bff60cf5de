"""Make any number of distinct reports by recombining the sentences of real ones."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb

SETS = ("vaers", "vaers_archive", "rail")
LABELS = ("allergic_reaction", "equipment", "error", "serious", "switching_rules")

# A report is the first half of one real report and the second half of another from the same set,
# so lengths and vocabulary stay real. It is positive for a label when its first parent is.
RECOMBINE = r"""
create table parents as
select
    parse_path(filename)[-2] as data_set,
    report_id as parent_id,
    unit,
    reported_at,
    string_split(text, ' ') as words,
    row_number() over (partition by data_set order by md5(report_id)) - 1 as place,
    count(*) over (partition by data_set) as set_size
from read_parquet(getvariable('reports'), filename = true);

create table children as
select
    first.data_set,
    first.parent_id,
    first.unit,
    first.reported_at,
    array_to_string(
        first.words[:(len(first.words) + 1) // 2] || second.words[len(second.words) // 2 + 1:], ' '
    ) as text
from parents as first
cross join range(1, 3 + getvariable('size') // (select count(*) from parents)) as shifts (shift)
inner join parents as second
    on first.data_set = second.data_set and (first.place + shift) % first.set_size = second.place;

create table reports as
select 'r' || row_number() over (order by md5(text)) as report_id, *
from (
    select distinct on (text) * from children order by md5(text), data_set, parent_id
    limit getvariable('size')
);

create table report_labels as
select reports.report_id, names.label, coalesce(known.is_positive, false) as is_positive
from reports
cross join unnest(getvariable('names')) as names (label)
left join read_parquet(getvariable('labels'), filename = true) as known
    on parse_path(known.filename)[-2] = reports.data_set
    and known.report_id = reports.parent_id
    and known.label = names.label;
"""


def make_corpus(data: Path, folder: Path, size: int) -> Path:
    """Write `reports.parquet` and `report_labels.parquet` to `folder`, and return it."""
    # A child's peak memory starts from its parent's, so the parent must stay small.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_recombine, data, folder, size).result()
    return folder


def _recombine(data: Path, folder: Path, size: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    variables = {
        "reports": [str(data / name / "reports.parquet") for name in SETS],
        "labels": [str(data / name / "report_labels.parquet") for name in SETS],
        "names": list(LABELS),
        "size": size,
    }
    with duckdb.connect() as db:
        db.execute("set enable_progress_bar = false")
        for name, value in variables.items():
            db.execute(f"set variable {name} = ?", [value])
        db.execute(RECOMBINE)
        db.sql("select report_id, text, reported_at, unit from reports").to_parquet(
            str(folder / "reports.parquet")
        )
        db.table("report_labels").to_parquet(str(folder / "report_labels.parquet"))
