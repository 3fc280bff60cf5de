-- One row per n-gram that clears the privacy floor, counted over all reports, labelled or not.

with reports as (
    select document_type, document_id, documents.person_id, texts.tokens
    from {{ ref('int_safety_text__documents') }} as documents
    inner join {{ ref('int_safety_text__term_tokens') }} as texts using (document_type, document_id)
    where document_type = 'report'
),

-- The label-by-term count serves here too, with one label that every report has.
one_answer as (
    select document_type, document_id, 'all' as label, false as is_positive
    from {{ ref('int_safety_text__documents') }}
    where document_type = 'report'
),

counts as (
    {{ safety_text.count_terms_by_label(
        'reports', 'one_answer', "(select 'all' as label)",
        safety_text.setting('max_ngram_words'), safety_text.setting('min_reports')
    ) }}
),

shown as (
    {{ safety_text.show_stems('counts', 'one_answer') }}
)

select shown_term as term, stem, {{ safety_text.n_words('term') }} as n_words, negatives_with as n_reports
from shown
