{#- How many documents of each group hold each term that `min_documents` hold in all:
    (term, group_id, n_documents), where a pair may take several rows that add up.
    This is most of the work in term scores, so each engine gets the form that it runs fastest. -#}
{% macro count_terms(documents, max_words, min_documents) -%}
    {{ return(adapter.dispatch('count_terms', 'safety_text')(documents, max_words, min_documents)) }}
{%- endmacro %}


{#- A term counts where it first appears in a document. Searching a short list for that place costs
    a quarter of a `distinct`, and one grouping on the word columns then serves every length. The
    search is quadratic, so long documents take the plain way. -#}
{% macro default__count_terms(documents, max_words, min_documents) %}
    {%- set longer = range(2, max_words + 1) %}
    with long_documents as (
        select * from {{ documents }} where strlen(tokens) > 8000
    ),

    word_lists as (
        select group_id, string_split(case when strlen(tokens) between 1 and 8000 then tokens end, ' ') as words
        from {{ documents }}
    ),

    keyed as (
        select
            *,
            {%- for n in longer %}
            list_transform(words, lambda word, i: hash(word{% for step in range(1, n) %}, words[i + {{ step }}]{% endfor %})) as keys_{{ n }},
            {%- endfor %}
        from word_lists
    ),

    places as (
        select
            *,
            generate_subscripts(words, 1) as place,
            unnest(words) as word_1,
            {%- for n in longer %}
            unnest(words[{{ n }}:]) as word_{{ n }},
            unnest(keys_{{ n }}) as key_{{ n }},
            {%- endfor %}
        from keyed
    ),

    {#- An n-gram is new wherever the shorter one that it starts with is, so most need no search. #}
    windows as (
        select
            group_id,
            word_1,
            {%- for n in longer %}
            nullif(word_{{ n }}, '.') as word_{{ n }},
            {%- endfor %}
            case
                when list_position(words, word_1) = place then 1::tinyint
                {%- for n in longer %}
                when list_position(keys_{{ n }}, key_{{ n }}) = place then {{ n }}::tinyint
                {%- endfor %}
            end as shortest_new,
            count(*) as n_documents
        from places
        where word_1 <> '.'
        group by all
    ),

    counts as (
        {%- for text in safety_text.ngram_texts(max_words) %}
        {%- if loop.last %}
        select {{ text }} as term, group_id, case when shortest_new is null then 0 else n_documents end as n_documents from windows
        {%- else %}
        select {{ text }} as term, group_id, sum(case when shortest_new <= {{ loop.index }} then n_documents end)::bigint as n_documents
        from windows
        group by all
        {%- endif %}
        union all
        {%- endfor %}
        select term, group_id, count(distinct (document_type, document_id))
        from ({{ safety_text.ngrams('long_documents', ['document_type', 'document_id', 'group_id'], max_words) }})
        group by all
    )

    select * from counts
    semi join (select term from counts group by term having sum(n_documents) >= {{ min_documents }}) using (term)
    where n_documents > 0
{% endmacro %}


{#- Nearly all the time goes to the hash table of `counts`, so sentence ends leave before it. -#}
{% macro spark__count_terms(documents, max_words, min_documents) %}
    with word_lists as (
        select group_id, split(tokens, ' ') as words from {{ documents }} where tokens <> ''
    ),

    held as (
        select
            group_id,
            explode(array_distinct(concat(
                words
                {%- for n in range(2, max_words + 1) %},
                transform(slice(words, {{ n }}, size(words)), (word, i) -> concat_ws(' '{% for step in range(n - 1) %}, words[i + {{ step }}]{% endfor %}, word))
                {%- endfor %}
            ))) as term
        from word_lists
    ),

    counts as (
        select term, group_id, count(*) as n_documents
        from held
        where not (term = '.' or startswith(term, '. ') or endswith(term, ' .'){{ " or contains(term, ' . ')" if max_words > 2 }})
        group by term, group_id
    )

    select term, group_id, n_documents
    from (select *, sum(n_documents) over (partition by term) as n_in_all from counts)
    where n_in_all >= {{ min_documents }}
{% endmacro %}
