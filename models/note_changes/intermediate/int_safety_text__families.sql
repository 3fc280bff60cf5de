-- One row per author and family that is significant in either period, with its words.
-- `part_ids` are the families that it extends by one word or chain.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

{% set width = safety_text.family_words() %}
{% set counts = 'author_number, example, n_notes_before, n_notes_after, is_significant_before, is_significant_after' %}

with significant as (
    select {{ counts }}, 1 as n_words, 1 as left_slack, 1 as right_slack from {{ ref('int_safety_text__frequent_words') }}
    union all
    select {{ counts }}, 2 as n_words, 1 as left_slack, 1 as right_slack from {{ ref('int_safety_text__frequent_pairs') }}
    union all
    select {{ counts }}, n_words, left_slack, right_slack from {{ ref('int_safety_text__frequent_spans') }}
),

located as (
    select
        *,
        cast(floor(example / {{ safety_text.places_a_note() }}) as bigint) as note_number,
        example % {{ safety_text.places_a_note() }} as place
    from significant
),

example_notes as (
    select note_id, author_id, author_number, note_number
    from {{ ref('int_safety_text__compared_notes') }}
    semi join located using (author_number, note_number)
),

example_words as {% call safety_text.compute_once() %}
    select example_notes.*, {{ safety_text.note_words('text') }} as note_words
    from {{ safety_text.usable('notes') }} as notes
    inner join example_notes using (note_id)
{% endcall %},

worded as {% call safety_text.compute_once() %}
    select
        located.*,
        author_id,
        {{ safety_text.slice_of('note_words', 'place', 'n_words') }} as words,
        n_words - left_slack >= {{ width }} as has_many_chains
    from located
    inner join example_words using (author_number, note_number)
{% endcall %}

{% set part = safety_text.slice_of('words', 'first_word - 1', 'n_words - left_slack') %}

select
    author_id,
    {{ safety_text.fast_hash('words') }} as family_id,
    words,
    n_words,
    left_slack,
    right_slack,
    greatest(n_words - left_slack - right_slack + 2, least(n_words, {{ width }})) as min_words,
    case
        when has_many_chains then cast(left_slack as bigint) * right_slack
        else cast(cast(left_slack as bigint) * (left_slack + 1) / 2 as bigint)
    end as n_ngrams,
    case
        when has_many_chains then {{ safety_text.array_of([
            safety_text.fast_hash(safety_text.slice_of('words', 'left_slack', 'n_words - left_slack')),
            safety_text.fast_hash(safety_text.slice_of('words', 0, 'n_words - right_slack')),
        ]) }}
        else {{ safety_text.map_items(safety_text.integers('left_slack + 1'), 'first_word', safety_text.fast_hash(part)) }}
    end as part_ids,
    n_notes_before,
    n_notes_after,
    is_significant_before,
    is_significant_after
from worded
