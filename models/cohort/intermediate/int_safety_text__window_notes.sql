-- One row per wanted window and note written in it, of any type.
{{ config(enabled=safety_text.has_windows(), materialized='view') }}

select times.document_id, notes.note_id, notes.written_at, notes.author_id, notes.is_window_type, notes.is_monitoring
from {{ ref('int_safety_text__index_times') }} as times
inner join {{ ref('int_safety_text__note_timeline') }} as notes on times.encounter_id = notes.encounter_id
where {{ safety_text.is_in_window('notes.written_at', 'times.index_at') }}
