{#- One row per label and keyword that holds a word: its tokens as a LIKE pattern, and the anchor
    by which it is looked up. Tokens hold no %, _ or backslash, so only a star is ever special.

    The anchor is the longest of the first words, as the likeliest to be rare. It comes before any
    sentence end in the keyword, such as the one that the tokeniser sees in "E. coli". -#}
{% macro keyword_patterns(keywords, max_anchor_place) %}
    {#- The tokeniser drops a star, so it goes through as letters. #}
    {%- set star = 'qzxstarxzq' %}
    with keyword_texts as (
        select distinct label, keyword, replace(keyword, '*', '{{ star }}') as text
        from {{ keywords }}
    ),

    keyword_tokens as {% call safety_text.compute_once() %}
        {{ safety_text.tokenise('keyword_texts', ['label', 'keyword']) }}
    {%- endcall %},

    patterns as (
        select label, keyword, replace(tokens, '{{ star }}', '%') as pattern
        from keyword_tokens
    ),

    pattern_words as (
        select
            *,
            {{ safety_text.explode_indexed(safety_text.split("split_part(pattern, ' . ', 1)", ' '), 'anchor_place', 'anchor') }}
        from patterns
    ),

    ranked_words as (
        select
            *,
            row_number() over (partition by label, keyword order by length(anchor) desc, anchor_place asc) as choice
        from pattern_words
        where anchor_place <= {{ max_anchor_place }} and replace(anchor, '%', '') <> ''
    )

    select
        label,
        keyword,
        pattern,
        anchor,
        anchor_place,
        {{ safety_text.n_words('pattern') }} as n_words,
        {{ safety_text.n_sentence_ends('pattern') }} as n_breaks
    from ranked_words
    where choice = 1
{%- endmacro %}
