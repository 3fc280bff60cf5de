-- One row per report that is flagged, likely or queued, and model that must explain it.
{{ config(enabled=safety_text.has_documents()) }}

with shown as (
    select document_type, document_id, label from {{ ref('int_safety_text__predictions') }}
    where document_type = 'report' and (is_flagged or probability > 0.8)
    union
    select document_type, document_id, label from {{ ref('int_safety_text__queued') }}
),

explainers as (
    select label, evidence_model_id as model_id from {{ ref('int_safety_text__review_models') }}
    union
    select label, attention_model_id as model_id from {{ ref('int_safety_text__review_models') }}
)

select document_type, document_id, documents.text_hash, explainers.model_id
from shown
inner join explainers using (label)
inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
where explainers.model_id is not null
