-- One row per row of the diagnoses input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('diagnoses')) }}

{{ safety_text.stage_input('diagnoses') }}
