-- One row per active model and distinct validation score.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select
    model_id,
    {{ safety_text.linear_scale('curves.score', 'curves.method') }} as linear_score,
    curves.n_positive,
    curves.n_negative,
    quality.average_precision,
    quality.cutoff
from {{ ref('int_safety_text__score_curves') }} as curves
inner join {{ ref('int_safety_text__validation_quality') }} as quality using (model_id)
semi join {{ ref('int_safety_text__active_models') }} using (model_id)
where curves.split = 'validation'
