-- One row per author and distinct passage, with the notes that hold it.
-- A passage is a stretch of three or more words in which every pair is significant. Every longer
-- significant n-gram lies within one, and a template in a thousand notes is one row from here on.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

with pairs as (
    select author_number, ngram_key from {{ ref('int_safety_text__frequent_pairs') }}
),

places as (
    select
        author_number,
        note_number,
        place,
        {{ safety_text.fast_hash(safety_text.item_at('word_keys', 'place - 1') ~ ', word_key') }} as previous_pair,
        {{ safety_text.fast_hash('word_key, ' ~ safety_text.item_at('word_keys', 'place + 1')) }} as ngram_key,
        {{ safety_text.fast_hash(safety_text.item_at('word_keys', 'place + 1') ~ ', ' ~ safety_text.item_at('word_keys', 'place + 2')) }} as next_pair
    from {{ safety_text.word_places() }} as word_places
),

-- A passage's first and last pairs are those with just one significant neighbour.
edges as (
    select kept.author_number, kept.note_number, array_sort(array_agg(kept.place)) as places
    from (select * from places semi join pairs using (author_number, ngram_key)) as kept
    left join pairs as previous on kept.author_number = previous.author_number and kept.previous_pair = previous.ngram_key
    left join pairs as following_pairs
        on kept.author_number = following_pairs.author_number and kept.next_pair = following_pairs.ngram_key
    where (previous.ngram_key is null) <> (following_pairs.ngram_key is null)
    group by kept.author_number, kept.note_number
),

starts as (
    select author_number, note_number, word_keys, places, {{ safety_text.explode_indexed('places', 'edge', 'place') }}
    from {{ ref('int_safety_text__note_words') }}
    inner join {{ ref('int_safety_text__compared_notes') }} using (note_id)
    inner join edges using (author_number, note_number)
),

written as (
    select
        author_number,
        note_number,
        place,
        {{ safety_text.items_from('word_keys', 'place', safety_text.item_at('places', 'edge + 1') ~ ' - place + 2') }} as word_keys
    from starts
    where edge % 2 = 0
)

select
    {{ safety_text.fast_hash('author_number, word_keys') }} as passage_key,
    author_number,
    word_keys,
    min(note_number * {{ safety_text.places_a_note() }} + place) as example,
    array_agg(note_number) as note_numbers
from written
group by author_number, word_keys
