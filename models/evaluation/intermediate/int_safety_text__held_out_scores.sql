-- One row per held-out example and whatever scored it: a model, people or another tool.
{{ config(enabled=safety_text.has_documents()) }}

with examples as (
    select * from {{ ref('int_safety_text__examples') }}
    where split <> 'train'
),

-- Several opinions under one name are averaged.
outside_scores as (
    select document_type, document_id, label, method, {{ safety_text.exact_sum('score') }} / count(*) as score
    from {{ safety_text.usable('outside_scores') }} as given
    group by document_type, document_id, label, method
    union all
    -- On a matched cohort, saying yes to everyone has an F1 that a model must beat.
    select document_type, document_id, label, 'always_yes' as method, 1e0 as score
    from examples
    where document_type = 'window'
),

scores as (
    select scores.document_type, scores.document_id, models.label, models.method, scores.model_id, scores.score
    from {{ ref('int_safety_text__scores') }} as scores
    inner join {{ ref('int_safety_text__active_models') }} as models on scores.model_id = models.model_id
    union all
    select
        document_type,
        document_id,
        label,
        case when {{ safety_text.is_one_of('method', safety_text.method_defaults() | list) }} then 'outside ' else '' end
        || method as method,
        'outside ' || md5(md5(label) || method) as model_id,
        score
    from outside_scores
)

select document_type, document_id, label, scores.method, scores.model_id, scores.score, examples.split, examples.is_positive
from scores
inner join examples using (document_type, document_id, label)
