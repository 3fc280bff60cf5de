-- One row per label and sentence that holds one of the label's 100 most information-rich terms.
{{ config(enabled=safety_text.has_documents(), materialized='view') }}

with sentences as (
    select
        document_type,
        document_id,
        {{ safety_text.explode_indexed(safety_text.split('tokens', ' . '), 'sentence_place', 'tokens') }}
    from {{ ref('int_safety_text__term_tokens') }}
),

written as (
    {{ safety_text.ngrams('sentences', ['document_type', 'document_id', 'sentence_place'], safety_text.setting('max_ngram_words')) }}
),

rich as (
    select
        written.document_type,
        written.document_id,
        terms.label,
        cast(written.sentence_place + 1 as integer) as sentence_number,
        cast(min(terms.rich_place) as integer) as rich_place
    from written
    inner join {{ ref('int_safety_text__learner_terms') }} as terms on written.term = terms.term
    where terms.rich_place is not null
    group by written.document_type, written.document_id, terms.label, written.sentence_place
)

select document_type, document_id, label, sentence_number, rich.rich_place, whole.sentence
from rich
inner join {{ ref('safety_text__labels') }} using (document_type, label)
inner join {{ ref('safety_text__sentences') }} as whole using (document_type, document_id, sentence_number)
