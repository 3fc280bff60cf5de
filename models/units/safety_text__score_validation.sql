-- One row per label and held-out split: how well report scores tell the reviewers' classes apart.
{{ config(enabled=safety_text.has_input('reports')) }}

with reports as (
    select * from {{ ref('int_safety_text__measured_reports') }}
),

classes as (
    select
        label,
        split,
        count(case when is_positive then 1 end) as n_positive,
        count(case when not is_positive then 1 end) as n_negative,
        {{ safety_text.quartiles('case when is_positive then score end', 'positive_') }},
        {{ safety_text.quartiles('case when not is_positive then score end', 'negative_') }}
    from reports
    group by label, split
),

curves as {% call safety_text.compute_once() %}
    {{ safety_text.score_curves('reports', ['label', 'split']) }}
{% endcall %},

-- The point of the ROC curve with the largest Youden index, scaled to whole numbers so that ties are exact.
ranked_points as (
    select
        label,
        score as cutoff,
        row_number() over (
            partition by label order by true_positives * negatives - false_positives * positives desc, score desc
        ) as place
    from curves
    where split = 'validation' and positives > 0 and negatives > 0
),

sums as (
    select
        curves.label,
        curves.split,
        cutoff,
        nullif(positives * negatives, 0) as n_pairs,
        positives + negatives as n,
        sum(n_positive * (negatives - false_positives + n_negative / 2)) as u,
        sum(power(n_positive + n_negative, 3) - (n_positive + n_negative)) as ties,
        max(case when score >= cutoff then true_positives when score < cutoff then 0 end) as tp,
        max(case when score >= cutoff then false_positives when score < cutoff then 0 end) as fp
    from curves
    left join ranked_points on curves.label = ranked_points.label and ranked_points.place = 1
    group by curves.label, curves.split, cutoff, positives, negatives
),

-- The normal approximation, corrected for ties and for continuity.
tested as (
    select
        *,
        power(greatest(abs(u - n_pairs / 2) - 0.5e0, 0), 2)
        / nullif(n_pairs / 12 * (power(n, 3) - n - ties) / nullif(n * (n - 1), 0), 0) as z_squared
    from sums
)

select
    label,
    split,
    n_positive,
    n_negative,
    positive_q1,
    positive_median,
    positive_q3,
    negative_q1,
    negative_median,
    negative_q3,
    case when n_pairs > 0 then u end as rank_sum_u,
    {{ safety_text.chi_square_p_value('z_squared') }} as p_value,
    2 * u / n_pairs - 1 as cliffs_delta,
    cutoff,
    (tp + n_negative - fp) / n as accuracy,
    tp / nullif(n_positive, 0) as recall,
    tp / nullif(tp + fp, 0) as precision,
    2 * tp / nullif(tp + fp + n_positive, 0) as f_score
from classes
inner join tested using (label, split)
