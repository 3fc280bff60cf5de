-- One row per dated note and its stay, with all that the cohort's rules ask about it.
{{ config(enabled=safety_text.has_cohort(), materialized='view') }}

select notes.*, searches.is_monitoring
from {{ ref('int_safety_text__stay_notes') }} as notes
inner join {{ ref('int_safety_text__monitoring_searches') }} as searches
    on notes.note_id = searches.note_id and notes.search_key = searches.search_key
