-- One row per row of the outside_scores input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('outside_scores')) }}

{{ safety_text.stage_input('outside_scores') }}
