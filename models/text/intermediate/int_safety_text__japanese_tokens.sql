-- One row per document that holds Japanese: the tokens of its segmented text.
{{ config(materialized='incremental', enabled=safety_text.has_documents() and safety_text.is_japanese(), post_hook="{{ safety_text.delete_stale_segments() }}") }}

{% set key = safety_text.text_key() + ['segmenter_id'] %}

with new_texts as (
    select * from {{ ref('int_safety_text__segments') }} as segments
    where {{ safety_text.is_not_stored('segments', key) }}
),

tokenised as (
    {{ safety_text.tokenise('new_texts', key) }}
)

select * from tokenised
