-- One row per matched case and per control. A matched set takes the split of its case's person.
{{ config(enabled=safety_text.has_cohort()) }}

with matches as (
    select * from {{ ref('safety_text__matches') }}
),

members as (
    select
        'case:' || event_id as document_id,
        event_id,
        true as is_case,
        case_encounter_id as encounter_id,
        case_index_at as index_at,
        case_person_id
    from matches
    where control_number = 1
    union all
    select
        'control:' || control_encounter_id as document_id,
        event_id,
        false as is_case,
        control_encounter_id as encounter_id,
        control_index_at as index_at,
        case_person_id
    from matches
),

-- Where a person's notes name several splits, `test` wins, which sorts first.
given_splits as (
    select stays.person_id, min(notes.split) as split
    from {{ ref('int_safety_text__stay_notes') }} as notes
    inner join {{ ref('int_safety_text__stays') }} as stays on notes.encounter_id = stays.encounter_id
    where notes.split is not null
    group by stays.person_id
),

note_counts as (
    select members.document_id, count(*) as n_notes
    from members
    inner join {{ ref('int_safety_text__stay_notes') }} as notes on members.encounter_id = notes.encounter_id
    where notes.is_window_type and {{ safety_text.is_in_window('notes.written_at', 'members.index_at') }}
    group by members.document_id
),

code_counts as (
    select members.document_id, count(distinct codes.code_system || ' ' || codes.code) as n_codes
    from members
    inner join {{ ref('int_safety_text__stay_codes') }} as codes on members.encounter_id = codes.encounter_id
    where coalesce(codes.recorded_at < members.index_at, true)
    group by members.document_id
)

select
    members.document_id,
    members.event_id,
    members.is_case,
    members.encounter_id,
    stays.person_id,
    members.index_at,
    coalesce(given_splits.split, {{ safety_text.split_of_hash(safety_text.md5_number('members.case_person_id')) }}) as split,
    stays.sex,
    stays.age,
    stays.admitted_at,
    {{ safety_text.micros_between('stays.admitted_at', 'members.index_at') }} / 3.6e9 as hours_since_admission,
    stays.encounter_type,
    stays.unit,
    coalesce(note_counts.n_notes, 0) as n_notes,
    coalesce(code_counts.n_codes, 0) as n_codes
from members
inner join {{ ref('int_safety_text__stays') }} as stays on members.encounter_id = stays.encounter_id
left join given_splits on members.case_person_id = given_splits.person_id
left join note_counts on members.document_id = note_counts.document_id
left join code_counts on members.document_id = code_counts.document_id
