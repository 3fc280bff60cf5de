-- One row per row of the events input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('events')) }}

{{ safety_text.stage_input('events') }}
