-- One row per case and eligible control. It is far too large to store, and is read only for the few
-- cases whose candidates all went to others.
{{ config(enabled=safety_text.has_cohort(), materialized='view') }}

with pairs as (
    select
        cases.event_id,
        cases.case_key,
        controls.control_key,
        {{ safety_text.shared_common_codes() }}
        + {{ safety_text.n_shared_items('cases.rare_codes', 'controls.rare_codes') }} as shared_codes
    from {{ ref('int_safety_text__control_profiles') }} as controls
    inner join {{ ref('int_safety_text__case_profiles') }} as cases on {{ safety_text.is_eligible() }}
)

select event_id, control_key, shared_codes, {{ safety_text.merit('shared_codes', 'case_key', 'control_key') }} as merit
from pairs
