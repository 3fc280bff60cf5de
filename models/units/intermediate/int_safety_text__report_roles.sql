-- One row per report and label that has term scores: its answer, and the part that it had in them.
{{ config(enabled=safety_text.has_input('reports')) }}

with answers as {% call safety_text.compute_once() %}
    select document_id, label, is_positive, split from {{ ref('int_safety_text__answers') }}
    where document_type = 'report'
{% endcall %},

labels as (
    select label, training_set_id from {{ ref('safety_text__labels') }}
    where status <> 'skipped' and label in (select label from answers)
)

select
    documents.document_type,
    documents.document_id,
    documents.text_hash,
    documents.unit,
    coalesce(answers.split, documents.split) as split,
    labels.label,
    answers.is_positive,
    coalesce(answers.split = 'train', false) as is_training,
    -- Reports that share this are scored from the same counts.
    labels.training_set_id || case
        when answers.split = 'train' and answers.is_positive then '+'
        when answers.split = 'train' and not answers.is_positive then '-'
        else ''
    end as counts_id
from {{ ref('int_safety_text__documents') }} as documents
cross join labels
left join answers on documents.document_id = answers.document_id and labels.label = answers.label
where documents.document_type = 'report'
