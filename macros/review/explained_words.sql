{#- One row per word in a list of int_safety_text__explanations, which is `evidence` or `attention`. -#}
{% macro explained_words(list, place, weight) %}
    with entries as (
        select explained.document_id, models.label, {{ safety_text.explode_indexed('explained.' ~ list, 'place', 'entry') }}
        from {{ ref('int_safety_text__explanations') }} as explained
        inner join {{ ref('int_safety_text__review_models') }} as models on explained.model_id = models.{{ list }}_model_id
    )

    select
        document_id as report_id,
        label,
        cast(place + 1 as integer) as {{ place }},
        entry.word,
        entry.sentence_number,
        entry.start_char,
        entry.end_char,
        entry.weight as {{ weight }}
    from entries
{%- endmacro %}
