-- One row per label, method, held-out split and threshold. A new threshold starts with each
-- fiftieth of the positives and of the negatives, so a curve has about 100 points at any size.
{{ config(enabled=safety_text.has_documents()) }}

with points as (
    select
        curves.*,
        {{ safety_text.probability('curves.score', 'curves') }} as probability,
        ceil(50 * true_positives / greatest(positives, 1)) + ceil(50 * false_positives / greatest(negatives, 1)) as band
    from (
        select * from {{ ref('int_safety_text__score_curves') }}
        left join {{ ref('int_safety_text__calibrations') }} using (model_id)
    ) as curves
)

select
    label,
    method,
    split,
    min(score) as threshold,
    cast(max(true_positives) as bigint) as true_positives,
    cast(max(false_positives) as bigint) as false_positives,
    max(true_positives / nullif(positives, 0)) as sensitivity,
    max(false_positives / nullif(negatives, 0)) as false_positive_rate,
    max(true_positives) / max(true_positives + false_positives) as ppv,
    cast(sum(n_positive + n_negative) as bigint) as band_reports,
    cast(sum(n_positive) as bigint) as band_positives,
    {{ safety_text.exact_sum('probability * (n_positive + n_negative)') }} / sum(n_positive + n_negative) as band_probability
from points
group by label, method, split, band
