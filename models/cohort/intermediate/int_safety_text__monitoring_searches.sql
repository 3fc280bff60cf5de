-- One row per note of a stay: whether it holds a monitoring term. Only new and edited notes are searched.
{{ config(
    enabled=safety_text.has_cohort(),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__stay_notes': ['note_id', 'search_key']}) }}"
) }}

with new_notes as {% call safety_text.compute_once() %}
    select distinct note_id, search_key
    from {{ ref('int_safety_text__stay_notes') }} as notes
    where {{ safety_text.is_not_stored('notes', ['note_id', 'search_key']) }}
{% endcall %},

new_texts as (
    select note_id, text
    from {{ safety_text.usable('notes') }} as notes
    semi join new_notes using (note_id)
),

terms as (
    select 'monitoring' as label, cast(null as string) as keyword
    where false
    {% for term in safety_text.setting('monitoring_terms') %}
        union all
        select 'monitoring' as label, {{ safety_text.literal(term) }} as keyword
    {% endfor %}
),

hits as (
    {{ safety_text.find_phrases('new_texts', ['note_id'], 'terms', from_text=true) }}
)

select note_id, new_notes.search_key, found.note_id is not null as is_monitoring
from new_notes
left join (select distinct note_id from hits) as found using (note_id)
