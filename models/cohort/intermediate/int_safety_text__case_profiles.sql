-- One row per case and age that its control may have, so that age is matched by equality.
{{ config(enabled=safety_text.has_cohort()) }}

{% set gap = safety_text.setting('max_age_gap') %}

with cases as (
    select * from {{ ref('safety_text__cohort_events') }}
    where is_case
),

profiles as (
    select cases.event_id, {{ safety_text.code_profile() }}
    from cases
    left join {{ ref('int_safety_text__case_codes') }} as codes on cases.event_id = codes.event_id
    group by cases.event_id
),

steps as (
    select {{ safety_text.explode(safety_text.integers(2 * gap + 1)) }} as step
)

select
    profiles.*,
    {{ safety_text.md5_number('cases.event_id') }} as case_key,
    stays.sex,
    cast(stays.age + steps.step - {{ gap + 1 }} as integer) as control_age,
    {{ safety_text.micros_between('stays.admitted_at', 'cases.occurred_at') }} as elapsed
from cases
inner join profiles on cases.event_id = profiles.event_id
inner join {{ ref('int_safety_text__stays') }} as stays on cases.encounter_id = stays.encounter_id
cross join steps
