-- One row per label, held-out split, peer group and measure: how closely the units' values follow
-- the share of their reports that reviewers found positive.
{{ config(enabled=safety_text.has_input('reports')) }}

with totals as (
    select
        reports.label,
        reports.split,
        reports.unit,
        count(*) as n_reports,
        count(case when reports.is_positive then 1 end) / count(*) as reviewed_share,
        {{ safety_text.exact_sum('reports.score') }} as total_score,
        {{ safety_text.exact_sum('reports.percentile') }} / count(*) as mean_percentile,
        avg(predictions.probability) as predicted_share
    from {{ ref('int_safety_text__measured_reports') }} as reports
    left join {{ ref('safety_text__predictions') }} as predictions
        on reports.document_id = predictions.report_id and reports.label = predictions.label
    where reports.unit is not null
    group by reports.label, reports.split, reports.unit
    having count(*) >= {{ safety_text.setting('min_unit_reports') }}
),

grouped as (
    select
        totals.*,
        units.staff_count,
        {{ safety_text.all_and_own('units.peer_group') }} as peer_group
    from totals
    left join {{ safety_text.usable('units') }} as units on totals.unit = units.unit
),

measures as (
    select
        *,
        {{ safety_text.explode_names(['mean_score', 'score_per_staff', 'mean_percentile', 'predicted_share']) }} as measure
    from grouped
    where peer_group is not null
),

pairs as (
    select
        *,
        case measure
            when 'mean_score' then total_score / n_reports
            when 'score_per_staff' then total_score / nullif(staff_count, 0)
            when 'mean_percentile' then mean_percentile
            else predicted_share
        end as value
    from measures
),

correlated as (
    select
        label,
        split,
        peer_group,
        measure,
        count(*) as n_units,
        cast(sum(n_reports) as bigint) as n_reports,
        case
            when count(*) >= 3 and least(var_pop(value), var_pop(reviewed_share)) > 1e-20
                then least(1, greatest(-1, covar_pop(value, reviewed_share) / sqrt(var_pop(value) * var_pop(reviewed_share))))
        end as pearson_r,
        avg(case when measure = 'predicted_share' then abs(value - reviewed_share) end) as mean_absolute_error
    from pairs
    where value is not null
    group by label, split, peer_group, measure
),

-- Fisher's interval, tanh(atanh(r) +- margin), in a form that holds at r = 1.
margins as (
    select *, case when n_units > 3 then tanh({{ safety_text.z_95() }} / sqrt(n_units - 3)) end as margin
    from correlated
)

select
    label,
    split,
    peer_group,
    measure,
    n_units,
    n_reports,
    pearson_r,
    (pearson_r - margin) / (1 - pearson_r * margin) as pearson_r_low,
    (pearson_r + margin) / (1 + pearson_r * margin) as pearson_r_high,
    mean_absolute_error
from margins
