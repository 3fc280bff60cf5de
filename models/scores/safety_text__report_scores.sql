-- One row per report, label and method. A table would copy every stored score in every build.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

-- A verdict from the review queue trains its label, whatever the report's own split.
with moved as (
    select document_id, examples.label, examples.split
    from {{ ref('int_safety_text__examples') }} as examples
    inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
    where document_type = 'report' and examples.split = 'train' and documents.split <> 'train'
)

select
    scores.document_id as report_id,
    models.label,
    models.method,
    scores.score,
    coalesce(moved.split, documents.split) as split,
    scores.model_id
    {{ safety_text.passthrough_columns('documents') }}
from {{ ref('int_safety_text__scores') }} as scores
inner join {{ ref('int_safety_text__active_models') }} as models on scores.model_id = models.model_id
inner join {{ ref('int_safety_text__documents') }} as documents
    on scores.document_type = documents.document_type and scores.document_id = documents.document_id
left join moved on scores.document_id = moved.document_id and models.label = moved.label
where scores.document_type = 'report'
