-- One row per document and relative_risk model: the mean term score of its distinct known words.
-- Only new and edited documents are scored, unless the model is new.
{{ config(materialized='incremental', post_hook="{{ safety_text.delete_stale_scores() }}") }}

{% do safety_text.check_stemming(ref('int_safety_text__active_models')) %}

with wanted as (
    select documents.document_type, documents.document_id, documents.text_hash, models.model_id
    from {{ ref('int_safety_text__documents') }} as documents
    inner join {{ ref('int_safety_text__active_models') }} as models on documents.document_type = models.document_type
    where models.method = 'relative_risk'
),

missing as (
    select * from wanted
    where {{ safety_text.is_not_stored('wanted', ['document_type', 'document_id', 'text_hash', 'model_id']) }}
),

entries as (
    select model_id, {{ safety_text.explode('word_scores') }} as entry
    from {{ ref('int_safety_text__registry') }}
    where part = 0 and model_id in (select model_id from missing)
),

word_scores as (
    select model_id, entry.word, {{ safety_text.to_exact('entry.term_score') }} as term_score  -- noqa: RF01
    from entries
),

words as (
    {{ safety_text.distinct_words('missing') }}
),

means as (
    select document_type, document_id, model_id, {{ safety_text.from_exact('sum(term_score)') }} / count(*) as score
    from words
    inner join word_scores using (word)
    group by document_type, document_id, model_id
)

-- A report with no known word leans neither way.
select document_type, document_id, missing.text_hash, model_id, coalesce(means.score, 0) as score
from missing
left join means using (document_type, document_id, model_id)
