-- For each document and keywords model, one row with its score and no keyword, and one per hit.
-- Only new and edited documents are searched, unless the model is new.
{{ config(enabled=safety_text.has_documents(), materialized='incremental', post_hook="{{ safety_text.delete_stale_scores() }}") }}

with missing as {% call safety_text.compute_once() %}
    {{ safety_text.unscored_rows('keywords') }}
{% endcall %},

keyword_lists as (
    select model_id as label, word as keyword
    from ({{ safety_text.stored_words('missing') }}) as stored_words
),

new_tokens as {% call safety_text.compute_once() %}
    select document_type, document_id, tokens from {{ ref('int_safety_text__tokens') }} as texts
    semi join missing using (document_type, document_id)
{% endcall %},

found as (
    {{ safety_text.find_phrases('new_tokens', ['document_type', 'document_id'], 'keyword_lists') }}
),

keyword_hits as {% call safety_text.compute_once() %}
    select *, label as model_id from found
{% endcall %},

scores as (
    select
        document_type,
        document_id,
        model_id,
        greatest(count(distinct case when not (is_negated or is_history) then keyword end), 0.5e0) as score
    from keyword_hits
    group by document_type, document_id, model_id
)

select
    document_type,
    document_id,
    missing.text_hash,
    model_id,
    cast(null as double) as score,
    {% set hit_columns = ['keyword', 'sentence_number', 'word_number', 'first_word', 'last_word', 'is_negated', 'is_history'] %}
    keyword_hits.{{ hit_columns | join(', keyword_hits.') }}
from missing
inner join keyword_hits using (document_type, document_id, model_id)
union all
select
    document_type,
    document_id,
    missing.text_hash,
    model_id,
    coalesce(scores.score, 0) as score,
    null as {{ hit_columns | join(', null as ') }}
from missing
left join scores using (document_type, document_id, model_id)
