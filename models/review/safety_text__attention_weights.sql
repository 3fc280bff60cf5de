-- One row per label, report with evidence, and word.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

{{ safety_text.explained_words('attention', 'word_position', 'attention') }}
