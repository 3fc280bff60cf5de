-- One row per author and distinct passage, with the notes that hold it.
-- A passage is a stretch of three or more words in which every pair is significant. Every longer
-- significant n-gram lies within one, and a template in a thousand notes is one row from here on.
{{ config(enabled=safety_text.compares_notes(), tags=['phi']) }}

with pairs as (
    select ngram_key from {{ ref('int_safety_text__frequent_pairs') }}
),

places as (
    select
        author_number,
        note_number,
        place,
        {{ safety_text.pair_key(-1) }} as previous_pair,
        {{ safety_text.pair_key() }} as pair,
        {{ safety_text.pair_key(1) }} as next_pair
    from {{ safety_text.word_places() }} as word_places
),

-- A passage's first and last pairs are those with just one significant neighbour.
-- DuckDB expects one word a note, so for a join it would hash the places rather than the pairs.
edges as (
    select author_number, note_number, array_sort(array_agg(place)) as places
    from places
    where
        case
            when pair in (select ngram_key from pairs)
                then (previous_pair in (select ngram_key from pairs)) <> (next_pair in (select ngram_key from pairs))
        end
    group by author_number, note_number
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
        {{ safety_text.slice_of('word_keys', 'place', safety_text.item_at('places', 'edge + 1') ~ ' - place + 2') }} as word_keys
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
