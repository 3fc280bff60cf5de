-- One row per passage of six or more words, cut into chains.
-- A chain is a series of overlapping 6-grams that, in every passage of every author, only ever
-- occur together and in that order. A template that never varies is one chain, however long.
{{ config(enabled=safety_text.compares_notes()) }}

{% set width = safety_text.family_words() %}

with places as (
    select passage_key, word_keys, {{ safety_text.explode_indexed('word_keys', 'place', 'word_key') }}
    from {{ ref('int_safety_text__passages') }}
    where {{ safety_text.count_items('word_keys') }} >= {{ width }}
),

-- No hash is negative, so -1 can stand for the edge of a passage.
windows as {% call safety_text.compute_once() %}
    select
        passage_key,
        place,
        {{ safety_text.fast_hash(safety_text.keys_from('place', width)) }} as window_key,
        coalesce({{ safety_text.item_at('word_keys', 'place - 1') }}, -1) as word_before,
        coalesce({{ safety_text.item_at('word_keys', 'place + ' ~ width) }}, -1) as word_after
    from places
    where place + {{ width }} <= {{ safety_text.count_items('word_keys') }}
{% endcall %},

forks as (
    select
        window_key,
        min(word_before) <> max(word_before) as varies_before,
        min(word_after) <> max(word_after) as varies_after
    from windows
    group by window_key
),

marked as (
    select
        passage_key,
        place,
        window_key,
        varies_before or coalesce(lag(varies_after) over (partition by passage_key order by place), true) as starts_chain,
        count(*) over (partition by passage_key) as n_windows
    from windows
    inner join forks using (window_key)
),

-- A chain is known by its first window. `bounds` holds where each starts, and where the last ends.
sorted as (
    select passage_key, n_windows, array_sort(array_agg({{ safety_text.placed_key('place', 'window_key') }})) as chains
    from marked
    where starts_chain
    group by passage_key, n_windows
)

select
    passage_key,
    {{ safety_text.map_items('chains', 'chain', 'chain.item_key') }} as chain_keys,
    array_append({{ safety_text.map_items('chains', 'chain', 'cast(chain.place as bigint)') }}, n_windows) as bounds
from sorted
