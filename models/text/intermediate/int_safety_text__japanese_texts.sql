-- One row per document that holds Japanese, with all that decides how it is cut.
{{ config(materialized='view', enabled=safety_text.has_documents() and safety_text.is_japanese()) }}

select documents.{{ safety_text.text_key() | join(', documents.') }}, segmenter.segmenter_id, texts.text
from {{ ref('int_safety_text__texts') }} as texts
inner join {{ ref('int_safety_text__documents') }} as documents using (document_type, document_id)
cross join {{ ref('int_safety_text__segmenter') }} as segmenter
where {{ safety_text.matches_japanese('texts.text') }}
