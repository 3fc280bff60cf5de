-- One row per variable, and per level of a categorical one: how alike cases and controls are.
{{ config(enabled=safety_text.has_cohort()) }}

{% set numbers = {
    'age': 'age',
    'admission_year': 'year(admitted_at)',
    'hours_since_admission': 'hours_since_admission',
    'n_codes': 'n_codes',
    'n_notes': 'n_notes',
} %}

with cohort as (
    select * from {{ ref('safety_text__cohort') }}
),

measures as (
    {% for variable, value in numbers.items() %}
        select '{{ variable }}' as variable, 'mean' as level, is_case, cast({{ value }} as double) as value
        from cohort
        union all
    {% endfor %}
    {% for variable in ['sex', 'encounter_type', 'unit'] %}
        select
            '{{ variable }}' as variable,
            levels.level,
            cohort.is_case,
            case when cohort.{{ variable }} = levels.level then 1e0 else 0e0 end as value
        from cohort
        cross join (select distinct {{ variable }} as level from cohort where {{ variable }} is not null) as levels
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

moments as (
    select
        variable,
        level,
        count(*) filter (where is_case) as n_cases,
        count(*) filter (where not is_case) as n_controls,
        avg(value) filter (where is_case) as case_mean,
        avg(value) filter (where not is_case) as control_mean,
        (var_samp(value) filter (where is_case) + var_samp(value) filter (where not is_case)) / 2 as pooled_variance
    from measures
    group by variable, level
)

select
    variable,
    level,
    n_cases,
    n_controls,
    case_mean,
    control_mean,
    case when pooled_variance > 1e-18 then (case_mean - control_mean) / sqrt(pooled_variance) end as standardised_difference
from moments
