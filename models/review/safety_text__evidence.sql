-- One row per label and report that is flagged or queued: the sentence and words behind its score.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select
    explained.document_id as report_id,
    models.label,
    explained.sentence,
    explained.start_char,
    explained.end_char,
    explained.words,
    models.evidence_method as method,
    explained.model_id
from {{ ref('int_safety_text__explanations') }} as explained
inner join {{ ref('int_safety_text__review_models') }} as models on explained.model_id = models.evidence_model_id
