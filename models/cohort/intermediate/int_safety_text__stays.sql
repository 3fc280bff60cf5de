-- One row per usable encounter.
{{ config(enabled=safety_text.has_cohort()) }}

{% set start, end = safety_text.date_setting('study_start'), safety_text.date_setting('study_end') %}

select
    encounter_id,
    person_id,
    upper(sex) as sex,
    birth_date,
    {{ safety_text.age_at('birth_date', 'admitted_at') }} as age,
    admitted_at,
    discharged_at,
    encounter_type,
    unit,
    cast(admitted_at as date) between date '{{ start or '0001-01-01' }}' and date '{{ end or '9999-12-31' }}' as is_in_study
from {{ safety_text.usable('encounters') }} as encounters
