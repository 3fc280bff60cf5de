"""The models that the manual shows, built in a host project."""

import re

import pandas as pd
import pytest
import yaml

from ..support.manual import blocks
from ..support.samples import hospital
from ..support.warehouse import ROOT, Warehouse, assert_same_rows

OMOP = {
    "person": """(values (1, 8532, 1950, null::int, null::int))
        t(person_id, gender_concept_id, year_of_birth, month_of_birth, day_of_birth)""",
    "care_site": "(values (5, '4 West')) t(care_site_id, care_site_name)",
    "visit_occurrence": """(values
        (10, 1, 9201, date '2024-03-01', null::timestamp, date '2024-03-04', null::timestamp, 5),
        (11, 1, 9202, '2024-05-01', null, '2024-05-01', null, 5))
        t(visit_occurrence_id, person_id, visit_concept_id, visit_start_date, visit_start_datetime,
        visit_end_date, visit_end_datetime, care_site_id)""",
    "concept": """(values (20, 'Delirium', 'ICD10CM', 'code', 'F05'),
        (30, 'ANTIDEPRESSANTS', 'ATC', 'ATC 3rd', 'N06A'), (31, 'SSRIs', 'ATC', 'ATC 4th', 'N06AB'))
        t(concept_id, concept_name, vocabulary_id, concept_class_id, concept_code)""",
    "concept_ancestor": "(values (30, 32), (31, 32)) t(ancestor_concept_id, descendant_concept_id)",
    "condition_occurrence": """(values (10, 20, date '2024-03-02', null::timestamp),
        (11, 20, '2024-05-01', null))
        t(visit_occurrence_id, condition_source_concept_id, condition_start_date,
        condition_start_datetime)""",
    "drug_exposure": """(values (10, 32, date '2024-03-02', null::timestamp))
        t(visit_occurrence_id, drug_concept_id, drug_exposure_start_date,
        drug_exposure_start_datetime)""",
    "note": """(values
        (40, 'Calm.', date '2024-03-02', timestamp '2024-03-02 09:00', 7, 'H&P', 10, 1))
        t(note_id, note_text, note_date, note_datetime, provider_id, note_title,
        visit_occurrence_id, person_id)""",
}
TUVA = {
    "core__patient": "(values ('1', 'female', date '1950-07-01')) t(person_id, sex, birth_date)",
    "core__encounter": """(values
        ('10', '1', 'acute inpatient', date '2024-03-01', date '2024-03-04'),
        ('11', '1', 'office visit', '2024-05-01', '2024-05-01'))
        t(encounter_id, person_id, encounter_type, encounter_start_date, encounter_end_date)""",
    "core__condition": """(values ('10', 'F05', 'icd-10-cm'), ('11', 'F05', 'icd-10-cm'))
        t(encounter_id, normalized_code, normalized_code_type)""",
    "core__medication": """(values ('10', 'N06AB06', date '2024-03-02'), ('10', 'N02BE01', null))
        t(encounter_id, atc_code, dispensing_date)""",
}
COMPLAINTS = """
    select report_id as complaint_id, text as body, person_id as patient_id,
        case when split <> 'train' then null when is_positive then 'upheld'
            when not is_positive then 'dismissed' end as outcome
    from '{reports}' left join '{report_labels}' using (report_id)
    union all
    select 'own', 'Seen at noon. She had no rash at all today. The Wrong Dose, again!', null, null
"""
STAGING = " ".join(f"+stg_safety_text__{n}" for n in ("encounters", "diagnoses", "medications"))


def write_models(project, queries):
    for query in queries:
        (project / re.match(r"-- (\S+)", query)[1]).write_text(query)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    project = tmp_path_factory.mktemp("hospital")
    for folder in ("models", "dbt_packages"):
        (project / folder).mkdir()
    (project / "dbt_packages" / "safety_text").symlink_to(ROOT)
    (project / "profiles.yml").write_text((ROOT / "profiles.yml").read_text())
    [variables] = blocks("tuva-omop.md", "yaml")
    (project / "dbt_project.yml").write_text(f"name: hospital\nprofile: safety_text\n{variables}")
    source = {"name": "omop", "schema": "main", "tables": [{"name": name} for name in OMOP]}
    (project / "models" / "sources.yml").write_text(yaml.safe_dump({"sources": [source]}))

    inputs = hospital(400, ["error"])
    inputs["reports"] = inputs["reports"].drop_duplicates("text").assign(split="train")
    inputs["reports"].loc[300:, "split"] = "test"
    inputs["report_labels"] = inputs["report_labels"].merge(inputs["reports"].report_id)
    host = Warehouse(project / "warehouse", project).load(**inputs)
    host.execute(";".join(f"create table {name} as from {rows}" for name, rows in OMOP.items()))
    write_models(project, [f"-- models/{name}.sql\nfrom {rows}" for name, rows in TUVA.items()])
    write_models(project, ["-- models/complaints.sql" + COMPLAINTS.format(**host.vars)])
    write_models(project, blocks("analysts.md", "sql") + blocks("tuva-omop.md", "sql")[:4])
    host.vars |= {"methods": ["relative_risk"], "notes": "ref('hospital', 'safety_notes')"}
    host.dbt(
        f"--warn-error run -s +package:hospital +safety_text__report_scores {STAGING} "
        "+stg_safety_text__notes"
    )
    return host


def test_term_scores_of_any_table_equal_the_packages_own(host):
    own = host.sql("from upheld_terms")
    assert len(own) > 100
    assert_same_rows(own, host.table("term_scores")[own.columns])


@pytest.mark.parametrize("model", ["complaint_error_scores", "complaint_upheld_scores"])
def test_scores_of_any_text_equal_the_packages_own(host, model):
    own = host.sql(f"select id as report_id, score from {model} where id <> 'own'")
    assert own.score.nunique() > 300
    assert_same_rows(own, host.table("report_scores")[own.columns])


def test_a_keyword_comes_with_the_words_of_its_own_sentence(host):
    query = """select words_before, words_matched, words_after, is_negated
        from complaint_mentions where id = 'own' order by sentence_number"""
    assert host.sql(query).to_numpy().tolist() == [
        ["she had no", "rash", "at all today", True],
        ["the", "wrong dose", "again", False],
    ]


def test_omop_and_tuva_tables_become_usable_inputs(host):
    def only_row(name):
        [row] = host.sql(f"from stg_safety_text__{name}").itertuples()
        assert pd.isna(row.exclusion_reason)
        assert row.encounter_id == "10"
        return row

    def check():
        stay = only_row("encounters")
        assert str(stay.birth_date) == "1950-07-01 00:00:00"
        assert str(stay.discharged_at) == "2024-03-04 23:59:59"
        assert only_row("diagnoses").code == "F05"
        drug = only_row("medications")
        assert drug.drug_class.lower().startswith("antidepressant")
        assert str(drug.given_at) == "2024-03-02 23:59:59"
        return stay.sex

    assert check() == "F"
    assert only_row("notes").note_type == "H&P"
    write_models(host.project, blocks("tuva-omop.md", "sql")[4:])
    host.dbt(f"run -s {STAGING}")
    assert check() == "female"
