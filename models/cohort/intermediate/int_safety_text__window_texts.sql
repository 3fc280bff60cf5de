-- One row per wanted window that has notes of the chosen types: those notes, oldest first.
{{ config(enabled=safety_text.has_windows(), tags=['phi']) }}

select
    chosen.document_id,
    {{ safety_text.join_in_order('notes.text', '\n\n', ['chosen.written_at', 'chosen.note_id']) }} as text
from {{ ref('int_safety_text__window_notes') }} as chosen
inner join {{ safety_text.usable('notes') }} as notes on chosen.note_id = notes.note_id
where chosen.is_window_type
group by chosen.document_id
