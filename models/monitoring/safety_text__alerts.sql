-- One row per label, unit and month in which a run of signals began.
{{ config(enabled=safety_text.has_input('reports')) }}

with episodes as (
    select
        label,
        unit,
        alert_month as month_number,
        max(month_number) as last_month_number,
        max(is_latest) as is_ongoing,
        max(case when is_alert then rule end) as rule,
        max(direction) as direction
    from {{ ref('int_safety_text__signals') }}
    where alert_month is not null
    group by label, unit, alert_month
),

term_lists as (
    select
        label,
        unit,
        {{ safety_text.month_number('month') }} as month_number,
        {% for change, name in {'more': 'terms', 'fewer': 'rarer_terms'}.items() %}
            nullif(concat_ws(
                ', '
                {% for place in range(1, 6) %}
                    , max(case when change = '{{ change }}' and term_rank = {{ place }} then term end)
                {% endfor %}
            ), '') as {{ name }}{{ ',' if not loop.last }}
        {% endfor %}
    from {{ ref('safety_text__alert_terms') }}
    group by label, unit, month
),

alerts as (
    select *, {{ safety_text.month_start('month_number') }} as month
    from episodes
    inner join {{ ref('int_safety_text__month_scores') }} using (label, unit, month_number)
    left join term_lists using (label, unit, month_number)
)

select
    label,
    unit,
    month,
    direction,
    rule,
    unit || ': the ' || label || ' score ' || case direction when 'up' then 'rose' else 'fell' end
    || ' in ' || left(cast(month as string), 7) || ', when its ' || n_reports || ' reports averaged percentile '
    || cast(round(mean_percentile) as integer) || ' against a usual ' || cast(round(centre) as integer) || ', '
    || case rule
        when 'beyond_limits' then 'outside the control limits'
        when 'two_of_three' then 'the second month in three near the control limit'
        when 'shift' then 'the ninth month running ' || case direction when 'up' then 'above' else 'below' end || ' the centre'
        else 'the sixth ' || case direction when 'up' then 'rise' else 'fall' end || ' in a row'
    end || '.'
    || coalesce(' More reports say: ' || terms || '.', '')
    || coalesce(' Fewer say: ' || rarer_terms || '.', '') as message,
    terms,
    rarer_terms,
    n_reports,
    mean_score,
    mean_percentile,
    n_baseline_reports,
    centre,
    z_score,
    {{ safety_text.month_start('last_month_number') }} as last_month,
    is_ongoing
from alerts
