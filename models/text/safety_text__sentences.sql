-- One row per sentence of a document, as its tokens.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with sentences as (
    select
        document_type,
        document_id,
        {{ safety_text.explode_indexed(safety_text.split('tokens', ' . '), 'place', 'sentence') }}
    from {{ ref('int_safety_text__tokens') }}
    where tokens <> ''
)

select document_type, document_id, cast(place + 1 as integer) as sentence_number, sentence
from sentences
