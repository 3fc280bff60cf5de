-- One row per case and code known before its event. No other code can be shared, so only these are
-- numbered, from 0 for the commonest.
{{ config(enabled=safety_text.has_cohort()) }}

with known as {% call safety_text.compute_once() %}
    select distinct cases.event_id, codes.code_system, codes.code
    from {{ ref('safety_text__cohort_events') }} as cases
    inner join {{ ref('int_safety_text__stay_codes') }} as codes on cases.encounter_id = codes.encounter_id
    where cases.is_case and coalesce(codes.recorded_at < cases.occurred_at, true)
{% endcall %},

numbered as (
    select code_system, code, cast(row_number() over (order by count(*) desc, code_system asc, code asc) - 1 as integer) as code_number
    from known
    group by code_system, code
)

select known.event_id, code_system, code, numbered.code_number
from known
inner join numbered using (code_system, code)
