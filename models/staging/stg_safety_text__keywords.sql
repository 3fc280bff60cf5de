-- One row per row of the keywords input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('keywords')) }}

{{ safety_text.stage_input('keywords') }}
