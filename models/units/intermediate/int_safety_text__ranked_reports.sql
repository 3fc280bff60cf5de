-- One row per report and label, `combined` included: its left-out score, and that score's percentile.
{{ config(enabled=safety_text.has_input('reports'), materialized='view') }}

{% do safety_text.check_label_weights(ref('safety_text__labels')) %}

select document_id, label, is_training, score, percentile from {{ ref('int_safety_text__ranked_scores') }}
{% if safety_text.label_weights() %}
    union all
    -- Labels' scores have unlike scales, so it is their percentiles that are weighed.
    {% set combined = safety_text.exact_sum('percentile * ' ~ safety_text.label_weight('label')) %}
    select document_id, 'combined' as label, false as is_training, {{ combined }} as score, {{ combined }} as percentile
    from {{ ref('int_safety_text__ranked_scores') }}
    group by document_id
    having count({{ safety_text.label_weight('label') }}) = {{ safety_text.label_weights() | length }}
{% endif %}
