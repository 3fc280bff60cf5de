-- One row per group of reports and comparison that it is in. A comparison is counted as a label is,
-- with the month's reports as its positives.
{{ config(enabled=safety_text.has_input('reports')) }}

with unit_months as (
    select distinct group_id, is_repeat, unit, month_number from {{ ref('int_safety_text__dated_reports') }}
    where
        month_number >= (select min(month_number) from {{ ref('int_safety_text__month_comparisons') }})
        - {{ safety_text.setting('baseline_months') }}
),

scopes as (
    select *, {{ safety_text.all_and_own('unit') }} as scope
    from unit_months
)

select scopes.group_id, scopes.is_repeat, comparisons.label, scopes.month_number = comparisons.month_number as is_positive
from scopes
inner join {{ ref('int_safety_text__month_comparisons') }} as comparisons
    on
            scopes.scope = comparisons.unit
            and comparisons.month_number - scopes.month_number between 0 and {{ safety_text.setting('baseline_months') }}
