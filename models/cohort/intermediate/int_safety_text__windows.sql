-- One row per window of notes.
{{ config(enabled=safety_text.has_windows()) }}

select
    note_id as document_id,
    text,
    cast(null as string) as features,
    person_id,
    split,
    written_at as reported_at,
    cast(null as string) as unit,
    'violence' as label,
    cast(null as boolean) as is_positive,
    cast(null as string) as slices
from {{ safety_text.usable('notes') }} as notes
where false
