-- One row per row of the notes input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('notes')) }}

{{ safety_text.stage_input('notes') }}
