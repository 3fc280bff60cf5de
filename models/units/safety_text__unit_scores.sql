-- One row per label and unit, over all of the unit's reports.
{{ config(enabled=safety_text.has_input('reports')) }}

with units as (
    select * from {{ ref('int_safety_text__unit_totals') }}
),

comparable_units as (
    select * from units
    where n_reports >= {{ safety_text.setting('min_month_reports') }}
),

funnel as (
    {{ safety_text.funnel_limits('comparable_units') }}
)

select
    label,
    unit,
    units.peer_group,
    units.staff_count,
    units.n_reports,
    units.mean_score,
    units.mean_score - units.margin as mean_score_low,
    units.mean_score + units.margin as mean_score_high,
    units.total_score,
    units.total_score / nullif(units.staff_count, 0) as score_per_staff,
    units.n_reviewed,
    units.n_positive,
    units.n_positive / nullif(units.n_reviewed, 0) as reviewed_share,
    units.n_predicted,
    units.predicted_share,
    {{ safety_text.wilson_bound('predicted_share * n_predicted', 'nullif(n_predicted, 0)', '-') }} as predicted_share_low,
    {{ safety_text.wilson_bound('predicted_share * n_predicted', 'nullif(n_predicted, 0)', '+') }} as predicted_share_high,
    case when units.n_estimated = units.n_reports then units.estimated_positives / units.n_reports end as estimated_share,
    units.mean_percentile,
    {{ safety_text.funnel_columns('funnel') }}
from units
left join funnel using (label, unit)
