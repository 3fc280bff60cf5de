-- One row per case and matched control.
{{ config(enabled=safety_text.has_cohort()) }}

with controls as (
    select encounter_id, min(own_index) as own_index
    from {{ ref('int_safety_text__control_spans') }} as spans
    semi join {{ ref('int_safety_text__assignments') }} as assigned on spans.encounter_id = assigned.control_encounter_id
    group by encounter_id
)

select
    assigned.event_id,
    assigned.control_encounter_id,
    cases.encounter_id as case_encounter_id,
    assigned.shared_codes,
    assigned.control_number,
    cases.person_id as case_person_id,
    control_stays.person_id as control_person_id,
    cases.occurred_at as case_index_at,
    {{ safety_text.from_micros(
        safety_text.to_micros('control_stays.admitted_at')
        ~ ' + coalesce(controls.own_index, ' ~ safety_text.micros_between('case_stays.admitted_at', 'cases.occurred_at') ~ ')'
    ) }} as control_index_at
from {{ ref('int_safety_text__assignments') }} as assigned
inner join controls on assigned.control_encounter_id = controls.encounter_id
inner join {{ ref('safety_text__cohort_events') }} as cases on assigned.event_id = cases.event_id
inner join {{ ref('int_safety_text__stays') }} as case_stays on cases.encounter_id = case_stays.encounter_id
inner join {{ ref('int_safety_text__stays') }} as control_stays on assigned.control_encounter_id = control_stays.encounter_id
