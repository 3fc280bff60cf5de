-- One row per document and label, from the label's chosen model.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select
    scores.document_type,
    scores.document_id,
    models.label,
    models.method,
    models.model_id,
    scores.score,
    {{ safety_text.probability('scores.score', 'models') }} as probability,
    scores.score >= models.cutoff as is_flagged
from {{ ref('int_safety_text__scores') }} as scores
inner join {{ ref('int_safety_text__chosen_models') }} as models on scores.model_id = models.model_id
