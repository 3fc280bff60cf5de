-- One row per document and relative_risk model: the mean term score of its distinct known words.
-- Only new and edited documents are scored, unless the model is new.
{{ config(enabled=safety_text.has_documents(), materialized='incremental', post_hook="{{ safety_text.delete_stale_scores() }}") }}

{% do safety_text.check_stemming(ref('int_safety_text__active_models')) %}

with missing as (
    {{ safety_text.unscored_rows('relative_risk') }}
),

word_scores as (
    {{ safety_text.stored_words('missing') }}
),

words as (
    {{ safety_text.distinct_words('missing') }}
),

means as (
    {{ safety_text.mean_term_score('words', ['document_type', 'document_id'], 'word_scores', ['model_id']) }}
)

-- A report with no known word leans neither way.
select document_type, document_id, missing.text_hash, model_id, coalesce(means.score, 0) as score
from missing
left join means using (document_type, document_id, model_id)
