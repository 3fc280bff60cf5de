-- One row per n-gram that clears the privacy floor, counted over all reports, labelled or not.
-- noqa: disable=PRS
{{ config(enabled=safety_text.has_documents()) }}

with reports as (
    select document_type, document_id, person_id from {{ ref('int_safety_text__documents') }}
    where document_type = 'report'
),

marked as (
    {{ safety_text.mark_repeats('reports') }}
),

report_tokens as (
    select document_type, document_id, marked.person_id, cast(marked.is_repeat as bigint) as group_id, texts.tokens
    from marked
    inner join {{ ref('int_safety_text__term_tokens') }} as texts using (document_type, document_id)
),

-- The count by label serves here too, with one label that every report answers alike.
one_answer as {% call safety_text.compute_once() %}
    select distinct cast(is_repeat as bigint) as group_id, is_repeat, 'all' as label, false as is_positive
    from marked
{% endcall %},

counts as (
    {{ safety_text.count_terms_by_label(
        'report_tokens', 'one_answer', safety_text.setting('max_ngram_words'), safety_text.setting('min_reports')
    ) }}
),

shown as (
    {{ safety_text.show_stems('counts', 'report_tokens', 'one_answer') }}
)

select shown_term as term, stem, {{ safety_text.n_words('term') }} as n_words, negatives_with as n_reports
from shown
