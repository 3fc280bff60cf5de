-- One row per label and unlabelled report to review, with its evidence.
{{ config(enabled=safety_text.has_documents()) }}

with queued as (
    select *, document_id as report_id from {{ ref('int_safety_text__queued') }}
    left join {{ ref('int_safety_text__calibrations') }} using (model_id)
)

select
    queued.label,
    queued.report_id,
    cast(row_number() over (partition by queued.label order by queued.score desc, queued.report_id asc) as integer) as queue_rank,
    case when queued.is_audit then 'audit' else 'review_queue' end as source,
    queued.score,
    {{ safety_text.probability('queued.score', 'queued') }} as probability,
    queued.score >= queued.cutoff as is_flagged,
    evidence.sentence,
    evidence.start_char,
    evidence.end_char,
    evidence.words,
    documents.reported_at,
    documents.unit,
    queued.method,
    queued.model_id
from queued
inner join {{ ref('int_safety_text__documents') }} as documents
    on queued.document_type = documents.document_type and queued.document_id = documents.document_id
left join {{ ref('safety_text__evidence') }} as evidence on queued.report_id = evidence.report_id and queued.label = evidence.label
