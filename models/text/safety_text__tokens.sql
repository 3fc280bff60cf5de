-- One row per word of a document.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with sentences as (
    select * from {{ ref('safety_text__sentences') }}
),

words as (
    select
        document_type,
        document_id,
        sentence_number,
        {{ safety_text.explode_indexed(safety_text.split('sentence', ' '), 'place', 'token') }}
    from sentences
)

select document_type, document_id, sentence_number, cast(place + 1 as integer) as word_number, token
from words
