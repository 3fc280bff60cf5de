{#- Up to `n_items` items from an index from 0. Neither number may be negative. -#}
{% macro slice_of(items, index, n_items) -%}
    {{ return(adapter.dispatch('slice_of', 'safety_text')(items, index, n_items)) }}
{%- endmacro %}

{% macro default__slice_of(items, index, n_items) -%}
    list_slice({{ items }}, ({{ index }}) + 1, ({{ index }}) + ({{ n_items }}))
{%- endmacro %}

{% macro spark__slice_of(items, index, n_items) -%}
    slice({{ items }}, ({{ index }}) + 1, {{ n_items }})
{%- endmacro %}


{#- A slice of an array of words, as one text. -#}
{% macro joined_slice(words, index, n_words) -%}
    concat_ws(' ', {{ safety_text.slice_of(words, index, n_words) }})
{%- endmacro %}
