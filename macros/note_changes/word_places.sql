{#- A subquery with one row for each word of the compared notes. `example` is the note's number and
    the word's place in one integer, by which an n-gram's words can be found again. -#}
{% macro word_places() -%}
    (
        select *, note_number * {{ safety_text.places_a_note() }} + place as example
        from (
            select
                author_number,
                note_number,
                block,
                note_bit as note_bits,
                word_keys,
                {{ safety_text.explode_indexed('word_keys', 'place', 'word_key') }}
            from {{ ref('safety_text', 'int_safety_text__note_words') }}
            inner join {{ ref('safety_text', 'int_safety_text__compared_notes') }} using (note_id)
        ) as exploded
    )
{%- endmacro %}


{#- Staging allows a text a million characters, so no note has this many words. -#}
{% macro places_a_note() %}
    {{ return(1000000) }}
{% endmacro %}
