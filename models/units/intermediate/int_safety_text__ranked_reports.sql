-- One row per report and label, `combined` included: its left-out score, and that score's percentile
-- among the label's training reports. A few extreme scores can carry a mean, but not a mean percentile.
{{ config(enabled=safety_text.has_input('reports')) }}

{% do safety_text.check_label_weights(ref('safety_text__labels')) %}

with scored as (
    select document_id, roles.label, roles.unit, roles.split, roles.is_positive, roles.is_training, scores.score
    from {{ ref('int_safety_text__report_roles') }} as roles
    inner join {{ ref('int_safety_text__left_out_scores') }} as scores using (document_id, counts_id)
),

tallies as (
    select label, score, count(case when is_training then 1 end) as n_training
    from scored
    group by label, score
),

percentiles as (
    select
        label,
        score,
        100 * (sum(n_training) over (partition by label order by score) - 0.5e0 * n_training)
        / sum(n_training) over (partition by label) as percentile
    from tallies
),

ranked as (
    select document_id, label, unit, split, is_positive, is_training, score, percentile
    from scored
    inner join percentiles using (label, score)
)

select * from ranked
{% if safety_text.label_weights() %}
    union all
    -- Labels' scores have unlike scales, so it is their percentiles that are weighed.
    {% set combined = safety_text.exact_sum('percentile * ' ~ safety_text.label_weight('label')) %}
    select
        document_id,
        'combined' as label,
        unit,
        split,
        null as is_positive,
        false as is_training,
        {{ combined }} as score,
        {{ combined }} as percentile
    from ranked
    group by document_id, unit, split
    having count({{ safety_text.label_weight('label') }}) = {{ safety_text.label_weights() | length }}
{% endif %}
