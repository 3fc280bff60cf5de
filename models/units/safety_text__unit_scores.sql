-- One row per label and unit, over all of the unit's reports.

with reports as (
    select ranked.*, case when not ranked.is_training then predictions.probability end as probability
    from {{ ref('int_safety_text__ranked_reports') }} as ranked
    left join {{ ref('safety_text__predictions') }} as predictions
        on ranked.document_id = predictions.report_id and ranked.label = predictions.label
    where ranked.unit is not null
),

totals as (
    select
        label,
        unit,
        count(*) as n_reports,
        {{ safety_text.exact_sum('score') }} as total_score,
        stddev_samp(score) as score_sd,
        {{ safety_text.exact_sum('percentile') }} / count(*) as mean_percentile,
        var_samp(percentile) as percentile_variance,
        count(is_positive) as n_reviewed,
        count(case when is_positive then 1 end) as n_positive,
        count(probability) as n_predicted,
        avg(probability) as predicted_share,
        count(case when is_positive is not null or probability is not null then 1 end) as n_estimated,
        sum(coalesce(cast(cast(is_positive as integer) as double), probability)) as estimated_positives
    from reports
    group by label, unit
),

units as {% call safety_text.compute_once() %}
    select
        totals.*,
        described.peer_group,
        described.staff_count,
        totals.total_score / totals.n_reports as mean_score,
        {{ safety_text.t_95('totals.n_reports - 1') }} * totals.score_sd / sqrt(totals.n_reports) as margin
    from totals
    left join {{ safety_text.usable('units') }} as described on totals.unit = described.unit
{% endcall %},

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
