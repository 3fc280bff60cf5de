-- One row per report and label, from the method that does best on validation.

with log_odds as (
    select
        scores.document_type,
        scores.document_id,
        models.label,
        models.method,
        models.model_id,
        models.intercept + models.slope * {{ safety_text.linear_scale('scores.score', 'models.method') }} as log_odds,
        scores.score >= models.cutoff as is_flagged
    from {{ ref('int_safety_text__scores') }} as scores
    inner join {{ ref('int_safety_text__chosen_models') }} as models on scores.model_id = models.model_id
    where scores.document_type = 'report'
)

select
    document_id as report_id,
    label,
    1 / (1 + exp(least(-log_odds.log_odds, 700))) as probability,
    log_odds.is_flagged,
    answers.is_positive as known_label,
    log_odds.method,
    log_odds.model_id,
    documents.split,
    documents.reported_at,
    documents.unit
    {{ safety_text.passthrough_columns('documents') }}
from log_odds
inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
left join {{ ref('int_safety_text__answers') }} as answers using (document_type, document_id, label)
