-- One row per group of train documents and label that they answer.
{{ config(enabled=safety_text.has_documents()) }}

with answer_groups as (
    select
        group_id,
        is_repeat,
        count(*) as n_documents,
        {{ safety_text.sum_of_hashes('row_hash') }} as hash_sum,
        min(document_type) as document_type,
        min(document_id) as document_id
    from {{ ref('int_safety_text__train_documents') }}
    group by group_id, is_repeat
)

-- Any one document can speak for its group, but only for the labels that it trains.
select
    answer_groups.group_id,
    answer_groups.is_repeat,
    answers.label,
    answers.is_positive,
    answer_groups.n_documents,
    answer_groups.hash_sum
from answer_groups
inner join {{ ref('int_safety_text__answers') }} as answers using (document_type, document_id)
where answers.split = 'train'
