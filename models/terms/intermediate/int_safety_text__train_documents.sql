-- One row per train document that has an answer. Documents with the same answers share a group,
-- and terms are counted by group, so more labels add no work on the text.
{{ config(enabled=safety_text.has_documents()) }}

with answered as (
    select
        document_type,
        document_id,
        text_hash,
        person_id,
        bit_xor({{ safety_text.fast_hash("document_type || label || case when is_positive then '+' else '-' end") }}) as answers_hash
    from {{ ref('int_safety_text__answers') }}
    where split = 'train'
    group by document_type, document_id, text_hash, person_id
),

marked as (
    {{ safety_text.mark_repeats('answered') }}
)

select
    document_type,
    document_id,
    person_id,
    is_repeat,
    2 * answers_hash + cast(is_repeat as integer) as group_id,
    -- Who a text is about decides which terms clear the privacy floor.
    text_hash + coalesce({{ safety_text.md5_number('person_id') }} % (text_hash + 1), 0) as row_hash
from marked
