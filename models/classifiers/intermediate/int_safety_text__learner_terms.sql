-- One row per label and term, as learners read it.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

{{ safety_text.learner_terms(ref('safety_text__term_scores'), 'coalesce(stem, term)') }}
