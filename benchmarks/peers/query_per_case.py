"""Match as the paper does, with one query per case: python -m ... INPUTS OUTPUT.

Codes are numbered and sorted by sex and age beforehand, so that a query reads only its own slice.
"""

import sys
from pathlib import Path

import duckdb
import pandas as pd

PREPARE = """
    create table stays as
    select
        encounter_id,
        row_number() over (order by encounter_id)::int as stay,
        dense_rank() over (order by person_id)::int as person,
        sex,
        date_sub('year', birth_date, admitted_at)::int as age,
        admitted_at,
        epoch(discharged_at - admitted_at)::int as length
    from encounters;

    create table cases as
    select event_id, stay, person, sex, age, epoch(occurred_at - admitted_at)::int as elapsed
    from events join stays using (encounter_id);

    create table numbers as
    select *, row_number() over ()::int as number
    from (select distinct code_system, code from diagnoses);

    create table codes as
    select distinct stay, person, sex, age, length, number
    from diagnoses join numbers using (code_system, code) join stays using (encounter_id)
    order by sex, age;

    create table taken as select distinct person from cases;
"""
CASES = """
    select event_id, cases.sex, cases.age, elapsed, list(number)
    from cases join codes using (stay) group by all order by event_id
"""
BEST = """
    select stay, person, count(*) as shared_codes
    from codes
    where sex = '{sex}' and age between {age} - 5 and {age} + 5 and length > {elapsed}
        and number in ({numbers}) and person not in (from taken)
    group by stay, person
    order by shared_codes desc, hash(stay)
    limit 1
"""


def main(inputs: Path, output: Path) -> None:
    db = duckdb.connect(config={"memory_limit": "4GB"})
    for name in ("encounters", "diagnoses", "events"):
        db.read_parquet(str(inputs / f"{name}.parquet")).create_view(name)
    db.execute(PREPARE)
    matches = []
    for event_id, sex, age, elapsed, numbers in db.execute(CASES).fetchall():
        query = BEST.format(sex=sex, age=age, elapsed=elapsed, numbers=str(numbers)[1:-1])
        for stay, person, shared_codes in db.execute(query).fetchall():
            db.execute(f"insert into taken values ({person})")
            matches.append((event_id, stay, shared_codes))
    pd.DataFrame(matches, columns=["event_id", "stay", "shared_codes"]).to_parquet(output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
