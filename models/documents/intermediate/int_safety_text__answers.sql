-- One row per document and label whose answer is known.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with repeated as (
    select * from {{ ref('int_safety_text__repeated_labels') }}
),

answers as (
    select report_id, label, is_positive, source
    from {{ ref('stg_safety_text__report_labels') }} as given
    anti join repeated using (report_id, label)
    where exclusion_reason is null
    union all
    select report_id, label, is_positive, source
    from repeated
    where exclusion_reason is null
)

select
    documents.document_type,
    documents.document_id,
    answers.label,
    answers.is_positive,
    answers.source,
    -- The queue picked these by score, so they would bias calibration and metrics.
    case when lower(answers.source) = 'review_queue' then 'train' else documents.split end as split,
    documents.text_hash,
    documents.person_id
from answers
inner join {{ ref('int_safety_text__documents') }} as documents
    on documents.document_type = 'report' and answers.report_id = documents.document_id
{% if safety_text.has_windows() %}
    union all
    select
        documents.document_type,
        documents.document_id,
        windows.label,
        windows.is_positive,
        null as source,
        documents.split,
        documents.text_hash,
        documents.person_id
    from {{ ref('int_safety_text__windows') }} as windows
    inner join {{ ref('int_safety_text__documents') }} as documents
        on documents.document_type = 'window' and windows.document_id = documents.document_id
    where windows.is_positive is not null
{% endif %}
