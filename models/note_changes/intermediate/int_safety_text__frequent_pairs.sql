-- One row per author and pair of words that is significant in either period.
{{ config(enabled=safety_text.compares_notes()) }}

with pairs as (
    select author_number, block, note_bits, example, word_key, {{ safety_text.item_at('word_keys', 'place + 1') }} as next_key
    from {{ safety_text.word_places() }} as word_places
),

places as (
    select pairs.*, {{ safety_text.fast_hash('word_key, next_key') }} as ngram_key
    from pairs
    semi join {{ ref('int_safety_text__frequent_words') }} as firsts
        on pairs.author_number = firsts.author_number and pairs.word_key = firsts.ngram_key
    semi join {{ ref('int_safety_text__frequent_words') }} as seconds
        on pairs.author_number = seconds.author_number and pairs.next_key = seconds.ngram_key
)

select * from ({{ safety_text.keep_significant('places') }}) as significant
