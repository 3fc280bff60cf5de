-- One row per label, unit and judged month: the run rules that it meets, and whether it opens an alert.
-- Runs pass over the months that are not judged.
{{ config(enabled=safety_text.has_input('reports')) }}

{% set in_order = 'partition by label, unit order by month_number' %}

-- Rounding keeps equal means equal on every engine.
with points as (
    select
        *,
        sign(round(z_score, 9)) as side,
        sign(round(mean_percentile - lag(mean_percentile) over ({{ in_order }}), 9)) as step
    from {{ ref('int_safety_text__month_scores') }}
    where status = 'judged'
),

runs as (
    select
        *,
        case
            when side * lag(z_score, 1) over ({{ in_order }}) > 2 then lag(month_number, 1) over ({{ in_order }})
            when side * lag(z_score, 2) over ({{ in_order }}) > 2 then lag(month_number, 2) over ({{ in_order }})
        end as last_warning_month,
        lag(month_number, 8) over ({{ in_order }}) as ninth_month_back,
        sum(side) over ({{ in_order }} rows between 8 preceding and current row) as sides,
        sum(step) over ({{ in_order }} rows between 5 preceding and current row) as steps
    from points
),

rules as (
    select
        *,
        abs(z_score) > 3 as is_beyond_limits,
        abs(z_score) > 2 and last_warning_month is not null as is_two_of_three,
        abs(sides) = 9 as is_shift,
        -- A return towards the centre is no news.
        coalesce(side * steps = 6, false) as is_trend
    from runs
),

named as (
    select
        *,
        case
            when is_beyond_limits then 'beyond_limits'
            when is_two_of_three then 'two_of_three'
            when is_shift then 'shift'
            when is_trend then 'trend'
        end as rule,
        case when is_beyond_limits or is_two_of_three or is_shift or is_trend then side else 0 end as signal_side
    from rules
),

openings as (
    select *, signal_side <> 0 and signal_side <> lag(signal_side, 1, 0) over ({{ in_order }}) as is_alert
    from named
)

select
    label,
    unit,
    month_number,
    is_beyond_limits,
    is_two_of_three,
    is_shift,
    is_trend,
    rule,
    case signal_side when 1 then 'up' when -1 then 'down' end as direction,
    is_alert,
    case when rule is not null then max(case when is_alert then month_number end) over ({{ in_order }}) end as alert_month,
    case rule when 'two_of_three' then last_warning_month when 'shift' then ninth_month_back else month_number end as first_month,
    month_number = max(month_number) over (partition by label, unit) as is_latest
from openings
