-- One row per label of reports: the model that ranks its queue, and the models that explain it.
-- Until validation can choose, the queue is ranked by the likeliest method that there is.
{{ config(enabled=safety_text.has_documents()) }}

{% set order = [
    'ensemble', 'elastic_net', 'log_count_ratio', 'char_ngrams', 'attention', 'xgboost', 'feed_forward', 'relative_risk', 'keywords',
] %}

with models as (
    select
        models.label,
        models.method,
        models.model_id,
        case
            when chosen.model_id is not null then 0
            {% for method in order %}
                when models.method = '{{ method }}' then {{ loop.index }}
            {% endfor %}
            else {{ order | length + 1 }}
        end as preference
    from {{ ref('int_safety_text__active_models') }} as models
    left join {{ ref('int_safety_text__chosen_models') }} as chosen on models.model_id = chosen.model_id
    where models.document_type = 'report'
)

select
    label,
    min_by(model_id, preference) as ranking_model_id,
    min_by(method, preference) as ranking_method,
    min_by(model_id, case when {{ safety_text.is_one_of('method', order) }} then preference end) as evidence_model_id,
    min_by(method, case when {{ safety_text.is_one_of('method', order) }} then preference end) as evidence_method,
    max(case when method = 'attention' then model_id end) as attention_model_id
from models
group by label
