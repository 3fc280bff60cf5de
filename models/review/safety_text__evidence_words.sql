-- One row per label, report with evidence, and each of the five words that raise its score most.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

{{ safety_text.explained_words('evidence', 'word_rank', 'weight') }}
