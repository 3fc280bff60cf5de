-- One row per document: the tokens that terms are made of, which are stems when stemming is on.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

select document_type, document_id, text_hash, tokens
from {{ ref('int_safety_text__stems' if safety_text.setting('stemming') else 'int_safety_text__tokens') }}
