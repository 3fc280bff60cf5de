-- One row per dated note and the stay that it belongs to, without its text.
{{ config(enabled=safety_text.has_cohort()) }}

{% set window_types = safety_text.setting('window_note_types') | map('lower') | list %}
{% set admission_types = safety_text.setting('admission_note_types') | map('lower') | list %}
{% set rules = local_md5(safety_text.setting('monitoring_terms') | map('string') | join('|') ~ safety_text.phrases_version()) %}

with notes as {% call safety_text.compute_once() %}
    select
        note_id,
        encounter_id,
        person_id,
        written_at,
        author_id,
        split,
        {{ safety_text.is_one_of('lower(note_type)', window_types) if window_types else 'true' }} as is_window_type,
        {{ safety_text.is_one_of('lower(note_type)', admission_types) if admission_types else 'true' }} as is_admission_note,
        {{ safety_text.md5_number("text || '" ~ rules ~ "'") }} as search_key
    from {{ safety_text.usable('notes') }} as notes
    where written_at is not null
{% endcall %},

linked as (
    select stays.encounter_id as stay_id, notes.*
    from notes
    inner join {{ ref('int_safety_text__stays') }} as stays on notes.encounter_id = stays.encounter_id
    union all
    select stays.encounter_id as stay_id, notes.*
    from notes
    inner join {{ ref('int_safety_text__stays') }} as stays
        on
            notes.person_id = stays.person_id
            and notes.written_at between stays.admitted_at and coalesce(stays.discharged_at, notes.written_at)
    where notes.encounter_id is null
)

select
    stay_id as encounter_id,
    note_id,
    written_at,
    author_id,
    split,
    coalesce(is_window_type, false) as is_window_type,
    coalesce(is_admission_note, false) as is_admission_note,
    search_key
from linked
