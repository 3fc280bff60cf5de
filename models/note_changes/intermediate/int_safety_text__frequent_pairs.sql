-- One row per author and pair of words that is significant in either period.
-- Counting every pair is quicker than first looking up whether both its words are significant.
{{ config(enabled=safety_text.compares_notes()) }}

with places as (
    select author_number, {{ safety_text.pair_key() }} as ngram_key, block, note_bits, example
    from {{ safety_text.word_places() }} as word_places
    where place + 1 < {{ safety_text.count_items('word_keys') }}
)

select * from ({{ safety_text.keep_significant('places') }}) as significant
