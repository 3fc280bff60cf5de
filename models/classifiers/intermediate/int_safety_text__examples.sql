-- One row per document and label that models learn from or are measured on.
-- A held-out text that also trained the label would flatter every model, so it is left out.
{{ config(enabled=safety_text.has_documents()) }}

with answers as (
    select * from {{ ref('int_safety_text__answers') }}
),

train_texts as (
    select label, text_hash from answers
    where split = 'train'
)

select document_type, document_id, label, is_positive, split, text_hash, {{ safety_text.fold() }} as fold from answers
where split = 'train'
union all
select document_type, document_id, label, is_positive, split, text_hash, null as fold from answers
where
    split <> 'train'
    and not exists (
        select 1 from train_texts
        where train_texts.label = answers.label and train_texts.text_hash = answers.text_hash
    )
