-- One row per label, report with evidence, and word.
{{ config(materialized='view') }}

{{ safety_text.explained_words('attention', 'word_position', 'attention') }}
