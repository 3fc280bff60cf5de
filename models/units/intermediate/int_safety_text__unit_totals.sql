-- One row per label and unit: the sums and counts of its reports.
{{ config(enabled=safety_text.has_input('reports')) }}

with answers as (
    select document_id, label, is_positive from {{ ref('int_safety_text__answers') }}
    where document_type = 'report'
),

reports as (
    select
        ranked.*,
        documents.unit,
        answers.is_positive,
        case when not ranked.is_training then predictions.probability end as probability
    from {{ ref('int_safety_text__ranked_reports') }} as ranked
    inner join {{ ref('int_safety_text__documents') }} as documents on ranked.document_id = documents.document_id
    left join answers on ranked.document_id = answers.document_id and ranked.label = answers.label
    left join {{ ref('safety_text__predictions') }} as predictions
        on ranked.document_id = predictions.report_id and ranked.label = predictions.label
    where documents.document_type = 'report' and documents.unit is not null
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
)

select
    totals.*,
    described.peer_group,
    described.staff_count,
    totals.total_score / totals.n_reports as mean_score,
    {{ safety_text.t_95('totals.n_reports - 1') }} * totals.score_sd / sqrt(totals.n_reports) as margin
from totals
left join {{ safety_text.usable('units') }} as described on totals.unit = described.unit
