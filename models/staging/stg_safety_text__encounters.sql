-- One row per row of the encounters input, typed, with the reason if it cannot be used.
-- A table, since a filter on the view would parse each date again for every check.
{{ config(enabled=safety_text.has_input('encounters'), materialized='table') }}

{{ safety_text.stage_input('encounters', [
    ('try_cast(discharged_at as timestamp) < try_cast(admitted_at as timestamp)', 'discharged_before_admission')
]) }}
