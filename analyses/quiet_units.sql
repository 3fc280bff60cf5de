-- Which units write few reports for their staff, beside their peers? Silence is not safety.
{{ config(enabled=safety_text.has_input('reports')) }}

with units as (
    select unit, peer_group, staff_count, max(n_reports) as n_reports
    from {{ ref('safety_text__unit_scores') }}
    where staff_count > 0
    group by unit, peer_group, staff_count
),

rates as (
    select
        *,
        n_reports / staff_count as reports_per_staff,
        sum(n_reports) over (partition by peer_group) / sum(staff_count) over (partition by peer_group) as group_reports_per_staff
    from units
)

select *, reports_per_staff / group_reports_per_staff as ratio_to_group
from rates
order by ratio_to_group, unit
