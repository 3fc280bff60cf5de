{#- A family is an n-gram with the shorter ones that never occur without it, which all share its
    counts. They lack fewer than `left_slack` of its first words and fewer than `right_slack` of its
    last, and have at least `min_words`. A 2,000-word template is two million n-grams but only a few
    thousand families, so all the work is done on families, and n-grams are listed last. -#}


{#- N-grams of fewer words are families of one. -#}
{% macro family_words() %}
    {{ return(6) }}
{% endmacro %}


{#- No table lists a longer n-gram unless it is primary. -#}
{% macro max_constituent_words() %}
    {{ return(120) }}
{% endmacro %}


{#- A subquery with one row per author, period and family that is significant in it. -#}
{% macro period_families() -%}
    (
        {%- for period in ['before', 'after'] %}
        select *, '{{ period }}' as period, is_primary_{{ period }} as is_primary
        from {{ ref('safety_text', 'int_safety_text__family_changes') }}
        where is_significant_{{ period }}
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}


{#- A subquery of what list_ngrams and mark_extended need to know of each author's families. -#}
{% macro family_shapes() -%}
    (
        select author_id, family_id, words, n_words, left_slack, right_slack, min_words, part_ids
        from {{ ref('safety_text', 'int_safety_text__families') }}
    )
{%- endmacro %}


{#- Adds to each family a row for each `length` that its n-grams have, with `n_of_length`. -#}
{% macro family_lengths(families) %}
    select
        *,
        n_words - n_dropped as length,
        least(n_dropped, left_slack - 1) - greatest(0, n_dropped - right_slack + 1) + 1 as n_of_length
    from (
        select *, step - 1 as n_dropped
        from (
            select *, {{ safety_text.explode(safety_text.integers('n_words - min_words + 1')) }} as step from {{ families }}
        ) as steps
    ) as shortened
{%- endmacro %}


{#- Gives each family a row for each of its n-grams that tables list, with `ngram`, `length` and
    `is_whole`. A long family's own n-gram is listed where `is_listed` holds. -#}
{% macro list_ngrams(families, is_listed) %}
    {%- set longest = safety_text.max_constituent_words() %}
    with starts as (
        select *, {{ safety_text.explode(safety_text.integers('left_slack')) }} as first_word
        from {{ families }}
        where min_words <= {{ longest }} or ({{ is_listed }})
    ),

    ranges as (
        select
            *,
            greatest(min_words, n_words - first_word - right_slack + 2) as shortest,
            least({{ longest }}, n_words - first_word + 1) as longest,
            case when first_word = 1 and n_words > {{ longest }} and ({{ is_listed }}) then 1 else 0 end as n_long
        from starts
    ),

    steps as (
        select *, {{ safety_text.explode(safety_text.integers('greatest(longest - shortest + 1, 0) + n_long')) }} as step
        from ranges
        where longest >= shortest or n_long > 0
    ),

    lengths as (
        select *, cast(case when shortest + step - 1 <= longest then shortest + step - 1 else n_words end as integer) as length
        from steps
    )

    select
        *,
        {{ safety_text.join_words(safety_text.slice_of('words', 'first_word - 1', 'length')) }} as ngram,
        length = n_words as is_whole
    from lengths
{%- endmacro %}


{#- Adds a column that is true where a family that meets `condition`, with the same `scope`, is this
    one with a word or a chain more. Elsewhere it is NULL. -#}
{% macro mark_extended(families, scope, condition='true', name='is_extended') %}
    {%- set scope = scope | join(', ') %}
    select * from {{ families }}
    left join (
        select distinct {{ scope }}, family_id, true as {{ name }}
        from (select {{ scope }}, {{ safety_text.explode('part_ids') }} as family_id from {{ families }} where {{ condition }}) as parts
    ) as extended using ({{ scope }}, family_id)
{%- endmacro %}
