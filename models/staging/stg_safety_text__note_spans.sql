-- One row per row of the note_spans input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('note_spans')) }}

{{ safety_text.stage_input('note_spans', [
    ('try_cast(start_char as bigint) not between 0 and try_cast(end_char as bigint) - 1', 'empty_span')
]) }}
