-- One row per document and active model.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select document_type, document_id, model_id, score from {{ ref('int_safety_text__relative_risk_scores') }}
union all
select document_type, document_id, model_id, score from {{ ref('int_safety_text__learner_scores') }}
union all
select document_type, document_id, model_id, score from {{ ref('int_safety_text__keyword_marks') }}
where keyword is null
