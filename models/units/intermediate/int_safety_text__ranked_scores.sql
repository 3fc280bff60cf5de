-- One row per report and label: the relative_risk score that it would get had it not been labelled,
-- and that score's percentile among the label's training reports. A few extreme scores can carry a
-- mean, but not a mean percentile. Both hold still until the report or the training set changes.
{{ config(
    enabled=safety_text.has_input('reports'),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__report_roles': ['document_id', 'text_hash', 'counts_id']}) }}"
) }}

{% set key = ['document_id', 'text_hash', 'counts_id'] %}

-- Training reports are wanted even when they are stored, to rank the others against.
with wanted as {% call safety_text.compute_once() %}
    select * from (
        select *, {{ safety_text.is_not_stored('roles', key) }} as is_new from {{ ref('int_safety_text__report_roles') }} as roles
    ) as marked
    where is_new or is_training
{% endcall %},

means as (
    {% for side in ['is_training', 'not is_training'] %}
        {% set reports = '(select * from wanted where is_new and ' ~ side ~ ')' %}
        {% set word_scores %}
            (select * from {{ ref('int_safety_text__left_out_words') }} where counts_id in (select counts_id from {{ reports }}))
        {% endset %}
        {{ safety_text.mean_term_score('(' ~ safety_text.distinct_words(reports) ~ ')', ['document_id'], word_scores, ['counts_id']) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

scored as (
    select document_id, text_hash, counts_id, label, is_training, is_new, coalesce(means.score, 0) as score
    from wanted
    left join means using (document_id, counts_id)
    where is_new
    {% if is_incremental() %}
        union all
        select document_id, text_hash, counts_id, label, is_training, false as is_new, score from {{ this }}
        semi join (select * from wanted where not is_new) as kept using (document_id, text_hash, counts_id)
    {% endif %}
),

ranked as (
    select
        *,
        sum(cast(is_training as integer)) over (partition by label order by score) as n_at_most,
        sum(cast(is_training as integer)) over (partition by label order by score range between current row and current row) as n_tied,
        sum(cast(is_training as integer)) over (partition by label) as n_training
    from scored
)

select document_id, text_hash, counts_id, label, is_training, score, 100 * (n_at_most - 0.5e0 * n_tied) / n_training as percentile
from ranked
where is_new
