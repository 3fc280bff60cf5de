-- One row per case and each of its few best controls: the top of its rows in eligible_pairs, with
-- none skipped, found without forming most pairs.
--
-- Pairs that share a rare code are few, and are all scored. They set a floor for each case. A pair
-- that reaches a floor of n codes on common codes alone must share one besides the case's n - 1
-- commonest, so those, which make nearly all the pairs, are never joined on.
{{ config(enabled=safety_text.has_cohort()) }}

{% set floor_place = 3 * safety_text.setting('controls_per_case') %}
{% set masks = safety_text.mask_columns() | join(', ') %}
{% set case_columns = 'case_key, sex, control_age, elapsed, ' ~ masks %}
{% set control_columns = 'control_key, sex, age, eligible_from, eligible_until, ' ~ masks %}

with rare_pairs as (
    select cases.case_key, controls.control_key, max({{ safety_text.shared_common_codes() }}) + count(*) as shared_codes
    from (
        select {{ control_columns }}, {{ safety_text.explode('rare_codes') }} as code_number
        from {{ ref('int_safety_text__control_profiles') }}
    ) as controls
    inner join (
        select {{ case_columns }}, {{ safety_text.explode('rare_codes') }} as code_number
        from {{ ref('int_safety_text__case_profiles') }}
    ) as cases on controls.code_number = cases.code_number and {{ safety_text.is_eligible() }}
    group by cases.case_key, controls.control_key
),

ranked_rare_pairs as (
    select
        *,
        row_number() over (
            partition by case_key order by {{ safety_text.merit('shared_codes', 'case_key', 'control_key') }} desc
        ) as place
    from rare_pairs
),

best_rare_pairs as {% call safety_text.compute_once() %}
    select * from ranked_rare_pairs
    where place <= {{ floor_place }}
{% endcall %},

floors as (
    select case_key, shared_codes as min_shared, {{ safety_text.merit('shared_codes', 'case_key', 'control_key') }} as min_merit
    from best_rare_pairs
    where place = {{ floor_place }}
),

commonest_first as (
    select event_id, code_number, row_number() over (partition by event_id order by code_number) as place
    from {{ ref('int_safety_text__case_codes') }}
    where code_number < {{ safety_text.n_common_codes() }}
),

probes as {% call safety_text.compute_once() %}
    select {{ case_columns }}, commonest_first.code_number, coalesce(floors.min_merit, 0) as min_merit
    from {{ ref('int_safety_text__case_profiles') }}
    inner join commonest_first using (event_id)
    left join floors using (case_key)
    where commonest_first.place >= coalesce(floors.min_shared, 1)
{% endcall %},

common_pairs as (
    select cases.case_key, controls.control_key, {{ safety_text.shared_common_codes() }} as shared_codes
    from (
        select {{ control_columns }}, {{ safety_text.explode('common_codes') }} as code_number
        from {{ ref('int_safety_text__control_profiles') }}
    ) as controls
    inner join probes as cases on controls.code_number = cases.code_number and {{ safety_text.is_eligible() }}
    where {{ safety_text.merit(safety_text.shared_common_codes()) }} >= cases.min_merit
),

-- A pair that was found both ways has its full count among the rare pairs.
pairs as (
    select case_key, control_key, cast(max(shared_codes) as bigint) as shared_codes
    from (
        select case_key, control_key, shared_codes from best_rare_pairs
        union all
        select case_key, control_key, shared_codes from common_pairs
    ) as found
    group by case_key, control_key
),

ranked as (
    select
        *,
        row_number() over (
            partition by case_key order by {{ safety_text.merit('shared_codes', 'case_key', 'control_key') }} desc
        ) as place
    from pairs
)

select
    cases.event_id,
    ranked.control_key,
    ranked.shared_codes,
    {{ safety_text.merit('ranked.shared_codes', control_key='ranked.control_key') }} as merit
from ranked
inner join (select distinct event_id, case_key from {{ ref('int_safety_text__case_profiles') }}) as cases
    on ranked.case_key = cases.case_key
where ranked.place <= {{ 5 * floor_place }}
