-- One row per author and family of three or more words that is significant in either period.
{{ config(enabled=safety_text.compares_notes()) }}

with uses as (
    select passage_key, author_number, example, {{ safety_text.explode('note_numbers') }} as note_number
    from {{ ref('int_safety_text__passages') }}
),

passage_holders as (
    select passage_key, author_number, example, block, bit_or(note_bit) as note_bits
    from uses
    inner join {{ ref('int_safety_text__compared_notes') }} using (author_number, note_number)
    group by passage_key, author_number, example, block
),

places as (
    select author_number, ngram_key, n_words, left_slack, right_slack, block, note_bits, example + place as example
    from {{ ref('int_safety_text__passage_spans') }}
    inner join passage_holders using (passage_key)
)

select * from ({{ safety_text.keep_significant('places', ['n_words', 'left_slack', 'right_slack']) }}) as significant
