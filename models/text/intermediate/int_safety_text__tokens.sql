-- One row per document: its words joined by one space, with " . " between sentences.
-- Only new and edited documents are tokenised.
{{ config(
    enabled=safety_text.has_documents(),
    materialized='incremental',
    post_hook=[
        "{{ safety_text.delete_stale_rows({'int_safety_text__documents': safety_text.text_key()}) }}",
        "{{ safety_text.delete_recut_tokens() }}",
    ]
) }}

with new_documents as (
    select {{ safety_text.text_key() | join(', ') }}
    from {{ ref('int_safety_text__documents') }} as documents
    {% if safety_text.is_japanese() %}
        anti join {{ ref('int_safety_text__japanese_tokens') }} as japanese using (document_type, document_id)
    {% endif %}
    where {{ safety_text.is_not_stored('documents', safety_text.text_key()) }}
),

new_texts as (
    select new_documents.*, texts.text
    from {{ ref('int_safety_text__texts') }} as texts
    inner join new_documents
        on texts.document_type = new_documents.document_type and texts.document_id = new_documents.document_id
),

tokenised as (
    {{ safety_text.tokenise('new_texts', safety_text.text_key()) }}
)

select * from tokenised
{% if safety_text.is_japanese() %}
    union all
    select {{ safety_text.text_key() | join(', ') }}, tokens
    from {{ ref('int_safety_text__japanese_tokens') }} as japanese
    where {{ safety_text.is_not_stored('japanese', safety_text.text_key() + ['tokens']) }}
{% endif %}
