-- One row per compared author and period: their notes, significant n-grams and use of templates.
{{ config(enabled=safety_text.compares_notes()) }}

with notes as (
    select
        author_id,
        period,
        count(*) as n_notes,
        cast(sum(n_words) as bigint) as n_note_words,
        cast(sum(n_template_words) as bigint) as n_template_words
    from {{ ref('safety_text__note_templates') }}
    group by author_id, period
),

ngrams as (
    select
        author_id,
        period,
        cast(sum(n_ngrams) as bigint) as n_ngrams,
        cast(sum(n_primary) as bigint) as n_primary,
        cast(sum(n_constituent) as bigint) as n_constituent,
        cast(sum(n_primary * n_words) as double) / sum(n_primary) as mean_primary_words,
        max(n_words) as max_ngram_words
    from {{ ref('safety_text__ngram_lengths') }}
    group by author_id, period
)

select
    author_id,
    period,
    n_notes,
    n_note_words,
    n_template_words,
    cast(n_template_words as double) / nullif(n_note_words, 0) as template_share,
    coalesce(n_ngrams, 0) as n_ngrams,
    coalesce(n_primary, 0) as n_primary,
    coalesce(n_constituent, 0) as n_constituent,
    mean_primary_words,
    max_ngram_words
from notes
left join ngrams using (author_id, period)
