-- One row per author and word that is significant in either period.
{{ config(enabled=safety_text.compares_notes()) }}

with places as (
    select author_number, word_key as ngram_key, block, note_bits, example
    from {{ safety_text.word_places() }} as word_places
)

select * from ({{ safety_text.keep_significant('places') }}) as significant
