-- One row per document and n-gram that it holds, stemmed when stemming is on.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with written as (
    {{ safety_text.ngrams(
        ref('int_safety_text__term_tokens'), ['document_type', 'document_id'], safety_text.setting('max_ngram_words')
    ) }}
)

select document_type, document_id, term, {{ safety_text.n_words('term') }} as n_words, count(*) as n_occurrences
from written
group by document_type, document_id, term
