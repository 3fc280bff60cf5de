{#- Adds `shown_term` and `stem` to a relation of labels and terms. With stemming on, each stem is
    shown by its commonest written form in the documents that have an answer for the label. -#}
{% macro show_stems(terms, answers) %}
    {%- if not safety_text.setting('stemming') %}
    select *, term as shown_term, cast(null as string) as stem from {{ terms }}
    {%- else %}
    {%- set places = range(safety_text.setting('max_ngram_words')) %}
    with word_lists as (
        select
            label,
            {{ safety_text.split('written.tokens', ' ') }} as words,
            {{ safety_text.split('stemmed.tokens', ' ') }} as stems
        from {{ answers }}
        inner join {{ ref('int_safety_text__tokens') }} as written using (document_type, document_id)
        inner join {{ ref('int_safety_text__stems') }} as stemmed using (document_type, document_id)
    ),

    places as (
        select label, stems, {{ safety_text.explode_indexed('words', 'place', 'word') }} from word_lists
    ),

    uses as (
        select label, {{ safety_text.item_at('stems', 'place') }} as stem, word, count(*) as n_uses
        from places
        group by 1, 2, 3
    ),

    forms as (
        select label, stem, word
        from (select *, row_number() over (partition by label, stem order by n_uses desc, word) as place from uses) as ranked
        where place = 1 and {{ safety_text.compute_once() }}
    )

    select
        {{ terms }}.*,
        concat_ws(' '{% for place in places %}, form_{{ place }}.word{% endfor %}) as shown_term,
        {{ terms }}.term as stem
    from {{ terms }}
    {%- for place in places %}
    left join forms as form_{{ place }}
        on {{ terms }}.label = form_{{ place }}.label
        and {{ safety_text.item_at(safety_text.split(terms ~ '.term', ' '), place) }} = form_{{ place }}.stem
    {%- endfor %}
    {%- endif %}
{%- endmacro %}
