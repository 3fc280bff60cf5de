-- One row per report and label, from the label's chosen model.
{{ config(enabled=safety_text.has_documents()) }}

select
    document_id as report_id,
    label,
    predicted.probability,
    predicted.is_flagged,
    answers.is_positive as known_label,
    predicted.method,
    predicted.model_id,
    coalesce(answers.split, documents.split) as split,
    documents.reported_at,
    documents.unit
    {{ safety_text.passthrough_columns('documents') }}
from {{ ref('int_safety_text__predictions') }} as predicted
inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
left join {{ ref('int_safety_text__answers') }} as answers using (document_type, document_id, label)
where document_type = 'report'
