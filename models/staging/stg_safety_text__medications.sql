-- One row per row of the medications input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('medications')) }}

{{ safety_text.stage_input('medications') }}
