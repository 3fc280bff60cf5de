-- One row per place in a passage where a family of three or more words may be significant.
-- A short family is any 3, 4 or 5 words, and a long one is any series of whole chains. Series of 1,
-- 2, 4, ... chains are counted first, which bounds how far a significant one can reach from each
-- start. So the number of steps is fixed, and n-grams have no limit on their length.
{{ config(enabled=safety_text.compares_notes()) }}

{% set width = safety_text.family_words() %}
{% set n_chains_left = safety_text.count_items('chain_keys') ~ ' - first_chain' %}

with passages as (
    select * from {{ ref('int_safety_text__passages') }}
),

short_places as (
    select passage_key, word_keys, {{ safety_text.explode_indexed('word_keys', 'place', 'word_key') }} from passages
),

short_spans as (
    select *, {{ safety_text.explode(safety_text.array_of(range(3, width))) }} as n_words from short_places
),

chain_starts as (
    select *, {{ safety_text.explode_indexed('chain_keys', 'first_chain', 'chain_key') }}
    from {{ ref('int_safety_text__chains') }}
),

doublings as (
    select *, {{ safety_text.explode(safety_text.integers('cast(ceil(log2(' ~ n_chains_left ~ ')) as integer) + 1')) }} as step
    from chain_starts
),

doubled as (
    select
        passage_key,
        first_chain,
        n_chains,
        {{ safety_text.fast_hash(safety_text.slice_of('chain_keys', 'first_chain', 'n_chains')) }} as series_key
    from (select *, 1 << (step - 1) as n_chains from doublings) as powers
    where n_chains <= {{ n_chains_left }}
),

-- Uses in both periods are at least the notes of either, and they add up.
uses as (
    select
        doubled.*,
        author_number,
        sum(n_passage_uses) over (partition by author_number, series_key) as n_uses
    from doubled
    inner join (
        select passage_key, author_number, {{ safety_text.count_items('note_numbers') }} as n_passage_uses from passages
    ) as owners using (passage_key)
),

reaches as (
    select passage_key, first_chain, 2 * max(n_chains) - 1 as reach
    from uses
    inner join (
        select author_number, min(min_notes) as min_notes from {{ ref('int_safety_text__compared_notes') }} group by author_number
    ) as limits using (author_number)
    where n_uses >= min_notes
    group by passage_key, first_chain
),

series as (
    select *, {{ safety_text.explode(safety_text.integers('least(reach, ' ~ n_chains_left ~ ')')) }} as n_chains
    from reaches
    inner join {{ ref('int_safety_text__chains') }} using (passage_key)
),

long_spans as (
    select
        passage_key,
        {{ safety_text.fast_hash('n_chains, ' ~ safety_text.slice_of('chain_keys', 'first_chain', 'n_chains')) }} as ngram_key,
        {{ safety_text.item_at('bounds', 'first_chain') }} as first_start,
        {{ safety_text.item_at('bounds', 'first_chain + 1') }} as first_end,
        {{ safety_text.item_at('bounds', 'first_chain + n_chains - 1') }} as last_start,
        {{ safety_text.item_at('bounds', 'first_chain + n_chains') }} as last_end
    from series
)

select
    passage_key,
    case n_words
        {%- for n_words in range(3, width) %}
        when {{ n_words }} then {{ safety_text.fast_hash(safety_text.keys_from('place', n_words)) }}
        {%- endfor %}
    end as ngram_key,
    cast(place as integer) as place,
    n_words,
    1 as left_slack,
    1 as right_slack
from short_spans
where place + n_words <= {{ safety_text.count_items('word_keys') }}
union all
select
    passage_key,
    ngram_key,
    cast(first_start as integer) as place,
    cast(last_end - first_start + {{ width - 1 }} as integer) as n_words,
    cast(first_end - first_start as integer) as left_slack,
    cast(last_end - last_start as integer) as right_slack
from long_spans
