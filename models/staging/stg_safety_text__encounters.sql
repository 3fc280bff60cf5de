-- One row per row of the encounters input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('encounters')) }}

{{ safety_text.stage_input('encounters', [
    ('try_cast(discharged_at as timestamp) < try_cast(admitted_at as timestamp)', 'discharged_before_admission')
]) }}
