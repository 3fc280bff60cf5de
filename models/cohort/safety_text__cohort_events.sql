-- One row per usable event: the incident that it describes, and why it is not a case, if it is not.
{{ config(enabled=safety_text.has_cohort()) }}

with gaps as (
    select
        event_id,
        encounter_id,
        occurred_at,
        source,
        coalesce(
            {{ safety_text.to_micros('occurred_at') }}
            - lag({{ safety_text.to_micros('occurred_at') }}) over (partition by encounter_id order by occurred_at, event_id)
            > {{ safety_text.setting('event_merge_minutes') * 60 * 10 ** 6 }},
            true
        ) as opens_incident
    from {{ safety_text.usable('events') }} as events
),

events as (
    select
        *,
        count(case when opens_incident then 1 end) over (partition by encounter_id order by occurred_at, event_id) as incident_number
    from gaps
),

notes_before as (
    select
        events.event_id,
        bool_or(notes.is_admission_note) as has_admission_note,
        bool_or(notes.is_window_type and {{ safety_text.is_in_window('notes.written_at', 'events.occurred_at') }}) as has_notes,
        bool_or(notes.is_monitoring and {{ safety_text.is_in_window('notes.written_at', 'events.occurred_at') }}) as is_foreseen
    from events
    inner join {{ ref('int_safety_text__note_timeline') }} as notes
        on events.encounter_id = notes.encounter_id and events.occurred_at > notes.written_at
    group by events.event_id
),

judged as (
    select
        events.*,
        stays.person_id,
        first_value(events.event_id) over (
            partition by events.encounter_id, events.incident_number order by events.occurred_at, events.event_id
        ) as incident_id,
        case
            when stays.encounter_id is null then 'unknown_encounter'
            when not events.opens_incident then 'same_incident'
            when events.occurred_at < stays.admitted_at or events.occurred_at > stays.discharged_at then 'outside_stay'
            when not stays.is_in_study then 'outside_study'
            {% if safety_text.has_input('notes') %}
                when notes_before.is_foreseen then 'foreseen'
                when not coalesce(notes_before.has_notes, false) then 'no_notes'
                {% if not safety_text.setting('paper_controls') %}
                    -- Every control has one, so its absence would give a case away.
                    when not notes_before.has_admission_note then 'no_admission_note'
                {% endif %}
            {% endif %}
        end as exclusion_reason
    from events
    left join {{ ref('int_safety_text__stays') }} as stays on events.encounter_id = stays.encounter_id
    left join notes_before on events.event_id = notes_before.event_id
)

select
    event_id,
    incident_id,
    encounter_id,
    person_id,
    occurred_at,
    source,
    exclusion_reason is null as is_case,
    exclusion_reason
from judged
