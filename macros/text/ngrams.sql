{#- One row for each n-gram written in the `tokens` of a relation, repeats included. -#}
{% macro ngrams(relation, keep, max_words) %}
    {%- set keep = keep | join(', ') %}
    with word_lists as (
        select {{ keep }}, {{ safety_text.split('tokens', ' ') }} as words
        from {{ relation }}
        where tokens <> ''
    ),

    places as (
        select {{ keep }}, words, {{ safety_text.explode_indexed('words', 'place', 'word_1') }}
        from word_lists
    ),

    windows as (
        select
            {{ keep }},
            word_1
            {%- for n in range(2, max_words + 1) %},
            nullif({{ safety_text.item_at('words', 'place + ' ~ (n - 1)) }}, '.') as word_{{ n }}
            {%- endfor %}
        from places
        where word_1 <> '.'
    ),

    {#- A sentence end is NULL, so an n-gram that would cross one is NULL too. #}
    terms as (
        select {{ keep }}, {{ safety_text.explode(safety_text.array_of(safety_text.ngram_texts(max_words))) }} as term
        from windows
    )

    select {{ keep }}, term from terms where term is not null
{%- endmacro %}


{#- The text of the n-gram of each length that starts at word_1. -#}
{% macro ngram_texts(max_words) %}
    {% set texts = ['word_1'] %}
    {% for n in range(2, max_words + 1) %}
        {% do texts.append(texts[-1] ~ " || ' ' || word_" ~ n) %}
    {% endfor %}
    {{ return(texts) }}
{% endmacro %}


{% macro n_words(term) -%}
    cast(length({{ term }}) - length(replace({{ term }}, ' ', '')) + 1 as integer)
{%- endmacro %}
