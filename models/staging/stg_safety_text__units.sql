-- One row per row of the units input, typed, with the reason if it cannot be used.
{{ config(enabled=safety_text.has_input('units')) }}

{{ safety_text.stage_input('units', [('try_cast(staff_count as double) < 0', 'unreadable_number')]) }}
