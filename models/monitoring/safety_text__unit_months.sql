-- One row per label, unit and month from the unit's first report to its last: a control chart and a funnel.
{{ config(enabled=safety_text.has_input('reports')) }}

with months as (
    select * from {{ ref('int_safety_text__month_scores') }}
),

spans as (
    select label, unit, min(month_number) as first_month, max(month_number) - min(month_number) + 1 as n_months
    from months
    group by label, unit
),

places as (
    select label, unit, first_month, {{ safety_text.explode(safety_text.integers('n_months')) }} as place
    from spans
),

-- A month without reports keeps its row, so that a chart shows a gap.
calendar as (
    select places.label, places.unit, units.peer_group, places.first_month + places.place - 1 as month_number
    from places
    left join {{ safety_text.usable('units') }} as units on places.unit = units.unit
),

comparable_months as (
    select months.*, units.peer_group
    from months
    left join {{ safety_text.usable('units') }} as units on months.unit = units.unit
    where months.status in ('judged', 'no_baseline')
),

funnel as (
    {{ safety_text.funnel_limits('comparable_months', ['month_number']) }}
)

select
    label,
    unit,
    {{ safety_text.month_start('month_number') }} as month,
    calendar.peer_group,
    coalesce(months.status, 'no_reports') as status,
    coalesce(months.n_reports, 0) as n_reports,
    months.mean_score,
    months.mean_percentile,
    {{ safety_text.month_start('months.first_baseline_month') }} as first_baseline_month,
    {{ safety_text.month_start('months.last_baseline_month') }} as last_baseline_month,
    months.n_baseline_reports,
    months.centre,
    {% for name, width in {'limit': 3, 'warning': 2}.items() %}
        case when months.centre is not null then greatest(0, months.centre - {{ width }} * months.standard_error) end as lower_{{ name }},
        case when months.centre is not null then least(100, months.centre + {{ width }} * months.standard_error) end as upper_{{ name }},
    {% endfor %}
    months.z_score,
    signals.is_beyond_limits,
    signals.is_two_of_three,
    signals.is_shift,
    signals.is_trend,
    signals.rule,
    signals.direction,
    coalesce(signals.is_alert, false) as is_alert,
    {{ safety_text.funnel_columns('funnel') }}
from calendar
left join months using (label, unit, month_number)
left join {{ ref('int_safety_text__signals') }} as signals using (label, unit, month_number)
left join funnel using (label, unit, month_number)
