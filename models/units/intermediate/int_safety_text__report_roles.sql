-- One row per report and label that has term scores: the way to leave the report out of them.
{{ config(enabled=safety_text.has_input('reports'), materialized='view') }}

with ways as (
    select * from {{ ref('int_safety_text__left_out_counts') }}
),

training as (
    select answers.document_id, answers.label, ways.counts_id
    from {{ ref('int_safety_text__answers') }} as answers
    inner join ways on answers.label = ways.label and ways.own_class = case when answers.is_positive then 'positive' else 'negative' end
    where answers.document_type = 'report' and answers.split = 'train'
)

select
    documents.document_type,
    documents.document_id,
    documents.text_hash,
    ways.label,
    training.counts_id is not null as is_training,
    coalesce(training.counts_id, ways.counts_id) as counts_id
from {{ ref('int_safety_text__documents') }} as documents
cross join ways
left join training on documents.document_id = training.document_id and ways.label = training.label
where documents.document_type = 'report' and not ways.is_training
