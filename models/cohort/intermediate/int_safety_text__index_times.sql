-- One row per window that is wanted: each member of the cohort, and each stay open at the as-of time.
{{ config(enabled=safety_text.has_windows()) }}

{% set as_of = safety_text.as_of() %}
{% set knows_discharges = 'discharged_at' in safety_text.input_columns('encounters') or not safety_text.is_building() %}
{% if not knows_discharges %}
    {% do log('safety_text: patient_risk stays empty until safety_text__encounters has a column discharged_at.', info=true) %}
{% endif %}

with cohort as (
    select * from {{ ref('safety_text__cohort') }}
),

splits as (
    select distinct person_id, split from cohort
)

select document_id, encounter_id, person_id, index_at, split, is_case as is_positive
from cohort
union all
select
    'current:' || stays.encounter_id as document_id,
    stays.encounter_id,
    stays.person_id,
    {{ as_of }} as index_at,
    splits.split,
    null as is_positive
from {{ ref('int_safety_text__stays') }} as stays
left join splits on stays.person_id = splits.person_id
where {{ knows_discharges }} and stays.admitted_at <= {{ as_of }} and coalesce(stays.discharged_at > {{ as_of }}, true)
