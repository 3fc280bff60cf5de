-- One row per usable diagnosis row, with its code and system in plain form.
{{ config(enabled=safety_text.has_cohort(), materialized='view') }}

select
    encounter_id,
    {{ safety_text.plain_code_system('code_system') }} as code_system,
    {{ safety_text.plain_code('code') }} as code,
    recorded_at
from {{ safety_text.usable('diagnoses') }} as diagnoses
