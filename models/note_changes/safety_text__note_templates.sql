-- One row per compared note, with the share of its words that are template.
{{ config(enabled=safety_text.compares_notes()) }}

with templates as (
    {% for period in ['before', 'after'] %}
        select author_number, ngram_key, '{{ period }}' as period
        from {{ ref('int_safety_text__frequent_spans') }}
        where is_significant_{{ period }} and n_words >= {{ safety_text.setting('min_template_words') }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

stretches as (
    select passage_key, period, place, max(place + n_words) as end_place
    from {{ ref('int_safety_text__passage_spans') }}
    inner join (select passage_key, author_number from {{ ref('int_safety_text__passages') }}) as owners using (passage_key)
    inner join templates using (author_number, ngram_key)
    group by passage_key, period, place
),

overlapping as (
    select
        *,
        max(end_place) over (partition by passage_key, period order by place rows between unbounded preceding and 1 preceding) as covered_to
    from stretches
),

passage_words as (
    select passage_key, period, sum(greatest(end_place - greatest(place, coalesce(covered_to, 0)), 0)) as n_template_words
    from overlapping
    group by passage_key, period
),

uses as (
    select author_number, period, n_template_words, {{ safety_text.explode('note_numbers') }} as note_number
    from {{ ref('int_safety_text__passages') }}
    inner join passage_words using (passage_key)
),

template_words as (
    select author_number, period, note_number, sum(n_template_words) as n_template_words
    from uses
    group by author_number, period, note_number
),

counted as (
    select note_id, author_id, period, written_at, n_words, cast(coalesce(n_template_words, 0) as bigint) as n_template_words
    from {{ ref('int_safety_text__compared_notes') }}
    left join template_words using (author_number, period, note_number)
)

select *, cast(n_template_words as double) / nullif(n_words, 0) as template_share
from counted
