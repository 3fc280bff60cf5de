-- One row per stay in the study of a person who has no event.
{{ config(enabled=safety_text.has_cohort(), materialized='view') }}

-- Unusable rows count too: an event with a broken date still happened to someone.
with people_with_events as (
    select encounters.person_id
    from {{ ref('stg_safety_text__encounters') }} as encounters
    semi join {{ ref('stg_safety_text__events') }} as events on encounters.encounter_id = events.encounter_id
)

select *
from {{ ref('int_safety_text__stays') }} as stays
anti join people_with_events using (person_id)
where is_in_study
