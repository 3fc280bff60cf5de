{#- Adds `shown_term` and `stem` to a relation of labels and terms. With stemming on, each stem is
    shown by its commonest written form in the label's documents, given as to count_terms_by_label. -#}
{% macro show_stems(terms, documents, answers) %}
    {%- if not safety_text.setting('stemming') %}
    select *, term as shown_term, cast(null as string) as stem from {{ terms }}
    {%- else %}
    {%- set places = range(safety_text.setting('max_ngram_words')) %}
    with word_lists as (
        select
            group_id,
            {{ safety_text.split('written.tokens', ' ') }} as words,
            {{ safety_text.split('stemmed.tokens', ' ') }} as stems
        from {{ documents }}
        inner join {{ ref('int_safety_text__tokens') }} as written using (document_type, document_id)
        inner join {{ ref('int_safety_text__stems') }} as stemmed using (document_type, document_id)
    ),

    places as (
        select group_id, stems, {{ safety_text.explode_indexed('words', 'place', 'word') }} from word_lists
    ),

    group_uses as (
        select group_id, {{ safety_text.item_at('stems', 'place') }} as stem, word, count(*) as n_uses
        from places
        group by 1, 2, 3
    ),

    uses as (
        select label, stem, word, sum(n_uses) as n_uses
        from group_uses
        inner join {{ answers }} using (group_id)
        group by label, stem, word
    ),

    forms as {% call safety_text.compute_once() %}
        select label, stem, word
        from (select *, row_number() over (partition by label, stem order by n_uses desc, word) as place from uses) as ranked
        where place = 1
    {%- endcall %}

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
