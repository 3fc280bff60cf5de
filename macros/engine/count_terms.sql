{#- How many documents of each `group_id` hold each term: (term, group_id, n_documents), where a
    pair may take several rows that add up. This is most of the work in term scores, so each engine
    gets the form that it runs fastest. -#}
{% macro count_terms(documents, max_words) -%}
    {{ return(adapter.dispatch('count_terms', 'safety_text')(documents, max_words)) }}
{%- endmacro %}


{% macro default__count_terms(documents, max_words) %}
    select term, group_id, count(*) as n_documents
    from (
        select distinct document_type, document_id, group_id, term
        from ({{ safety_text.ngrams(documents, ['document_type', 'document_id', 'group_id'], max_words) }}) as written
    ) as held
    group by term, group_id
{% endmacro %}


{#- A term counts where it first appears in a document. Searching a short list for that place costs
    a quarter of a `distinct`, and one grouping on the word columns then serves every length. The
    search is quadratic, so long documents take the plain way. -#}
{% macro duckdb__count_terms(documents, max_words) %}
    {%- set lengths = range(1, max_words + 1) %}
    with long_documents as (
        select * from {{ documents }} where strlen(tokens) > 8000
    ),

    word_lists as (
        select group_id, string_split(tokens, ' ') as words
        from {{ documents }}
        where strlen(tokens) between 1 and 8000
    ),

    keyed as (
        select
            *,
            {%- for n in lengths[1:] %}
            list_transform(words, lambda word, i: hash(word{% for step in range(1, n) %}, words[i + {{ step }}]{% endfor %})) as keys_{{ n }},
            {%- endfor %}
        from word_lists
    ),

    places as (
        select
            *,
            generate_subscripts(words, 1) as place,
            unnest(words) as word_1,
            {%- for n in lengths[1:] %}
            unnest(words[{{ n }}:]) as word_{{ n }},
            unnest(keys_{{ n }}) as key_{{ n }},
            {%- endfor %}
        from keyed
    ),

    {#- An n-gram is new wherever the shorter one that it starts with is, so most need no search. #}
    windows as (
        select
            group_id,
            {%- for n in lengths %}
            word_{{ n }},
            {%- endfor %}
            case
                when list_position(words, word_1) = place then 1
                {%- for n in lengths[1:] %}
                when list_position(keys_{{ n }}, key_{{ n }}) = place then {{ n }}
                {%- endfor %}
            end as shortest_new,
            count(*) as n_documents
        from places
        where word_1 <> '.'
        group by all
    )

    {%- for text in safety_text.ngram_texts(max_words) %}
    select {{ text }} as term, group_id, case when shortest_new <= {{ loop.index }} then n_documents else 0 end as n_documents
    from windows
    where true{% for n in range(2, loop.index + 1) %} and word_{{ n }} <> '.'{% endfor %}
    union all
    {%- endfor %}
    {{ safety_text.default__count_terms('long_documents', max_words) }}
{% endmacro %}
