-- One row per case that has no control.
{{ config(enabled=safety_text.has_cohort()) }}

with cases as (
    select event_id, sex, control_age, elapsed
    from {{ ref('int_safety_text__case_profiles') }} as profiles
    anti join {{ ref('safety_text__matches') }} as matches using (event_id)
),

pool as (
    select sex, age, count(*) as n_stays
    from {{ ref('int_safety_text__control_pool') }}
    group by sex, age
),

alike as (
    select cases.event_id, cast(coalesce(sum(pool.n_stays), 0) as bigint) as n_alike
    from cases
    left join pool on cases.sex = pool.sex and cases.control_age = pool.age
    group by cases.event_id
),

eligible as (
    select cases.event_id, count(*) as n_eligible
    from {{ ref('int_safety_text__control_spans') }} as controls
    inner join cases on {{ safety_text.is_eligible() }}
    group by cases.event_id
)

select
    event_id,
    events.encounter_id,
    events.person_id,
    events.occurred_at,
    case
        when alike.n_alike = 0 then 'none_of_same_sex_and_age'
        when eligible.n_eligible is null then 'none_eligible_at_index_time'
        else 'all_taken'
    end as reason,
    alike.n_alike,
    coalesce(eligible.n_eligible, 0) as n_eligible
from alike
inner join {{ ref('safety_text__cohort_events') }} as events using (event_id)
left join eligible using (event_id)
