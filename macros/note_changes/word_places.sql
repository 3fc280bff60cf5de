{#- A subquery with one row for each word of the compared notes. `example` is the note's number and
    the word's place in one integer, by which an n-gram's words can be found again.

    DuckDB gives one thread to each 122,880 rows of a table, however long they are. It shares out
    the rows of a CTE that is computed once. -#}
{% macro word_places() -%}
    (
        with notes as {% call safety_text.compute_once() %}
            select author_number, note_number, block, note_bit as note_bits, word_keys
            from {{ ref('safety_text', 'int_safety_text__note_words') }}
            inner join {{ ref('safety_text', 'int_safety_text__compared_notes') }} using (note_id)
        {% endcall %}

        select *, note_number * {{ safety_text.places_a_note() }} + place as example
        from (select *, {{ safety_text.explode_indexed('word_keys', 'place', 'word_key') }} from notes) as exploded
    )
{%- endmacro %}


{#- Staging allows a text a million characters, so no note has this many words. -#}
{% macro places_a_note() %}
    {{ return(1000000) }}
{% endmacro %}
