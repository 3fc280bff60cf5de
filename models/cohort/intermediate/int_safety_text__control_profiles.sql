-- One row per control span, with the codes known in it that some case has.
{{ config(enabled=safety_text.has_cohort()) }}

with numbers as (
    select distinct code_system, code, code_number from {{ ref('int_safety_text__case_codes') }}
),

codes as (
    select codes.encounter_id, numbers.code_number, {{ safety_text.to_micros('codes.recorded_at') }} as recorded
    from {{ ref('int_safety_text__stay_codes') }} as codes
    inner join numbers using (code_system, code)
),

profiles as (
    select spans.control_key, spans.eligible_from, {{ safety_text.code_profile() }}
    from codes
    inner join {{ ref('int_safety_text__control_spans') }} as spans on codes.encounter_id = spans.encounter_id
    where coalesce(codes.recorded < spans.codes_before, true)
    group by spans.control_key, spans.eligible_from
)

select
    control_key,
    spans.sex,
    spans.age,
    eligible_from,
    spans.eligible_until,
    {% for mask in safety_text.mask_columns() %}
        coalesce(profiles.{{ mask }}, 0) as {{ mask }},
    {% endfor %}
    profiles.common_codes,
    profiles.rare_codes
from {{ ref('int_safety_text__control_spans') }} as spans
left join profiles using (control_key, eligible_from)
