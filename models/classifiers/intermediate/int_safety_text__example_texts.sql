-- One row per distinct text that a model may be fitted or tuned on.
{{ config(materialized='view') }}

select text_hash, min(tokens) as tokens
from {{ ref('int_safety_text__tokens') }}
where text_hash in (select text_hash from {{ ref('int_safety_text__examples') }} where split <> 'test')
group by text_hash
