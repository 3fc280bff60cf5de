-- One row per report, label and method. A table would copy every stored score in every build.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select
    scores.document_id as report_id,
    models.label,
    models.method,
    scores.score,
    documents.split,
    scores.model_id
    {{ safety_text.passthrough_columns('documents') }}
from {{ ref('int_safety_text__scores') }} as scores
inner join {{ ref('int_safety_text__active_models') }} as models on scores.model_id = models.model_id
inner join {{ ref('int_safety_text__documents') }} as documents
    on scores.document_type = documents.document_type and scores.document_id = documents.document_id
where scores.document_type = 'report'
