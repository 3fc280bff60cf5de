{#- The array of an expression's values, where `name` stands for each item. -#}
{% macro map_items(items, name, expression) -%}
    {{ return(adapter.dispatch('map_items', 'safety_text')(items, name, expression)) }}
{%- endmacro %}

{% macro default__map_items(items, name, expression) -%}
    list_transform({{ items }}, lambda {{ name }}: {{ expression }})
{%- endmacro %}

{% macro spark__map_items(items, name, expression) -%}
    transform({{ items }}, {{ name }} -> {{ expression }})
{%- endmacro %}


{% macro keep_items(items, name, condition) -%}
    {{ return(adapter.dispatch('keep_items', 'safety_text')(items, name, condition)) }}
{%- endmacro %}

{% macro default__keep_items(items, name, condition) -%}
    list_filter({{ items }}, lambda {{ name }}: {{ condition }})
{%- endmacro %}

{% macro spark__keep_items(items, name, condition) -%}
    filter({{ items }}, {{ name }} -> {{ condition }})
{%- endmacro %}


{% macro count_items(items) -%}
    {{ return(adapter.dispatch('count_items', 'safety_text')(items)) }}
{%- endmacro %}

{% macro default__count_items(items) -%}
    len({{ items }})
{%- endmacro %}

{% macro spark__count_items(items) -%}
    array_size({{ items }})
{%- endmacro %}


{#- The words of an array, joined by one space. -#}
{% macro join_words(words) -%}
    {{ return(adapter.dispatch('join_words', 'safety_text')(words)) }}
{%- endmacro %}

{% macro default__join_words(words) -%}
    array_to_string({{ words }}, ' ')
{%- endmacro %}

{% macro spark__join_words(words) -%}
    array_join({{ words }}, ' ')
{%- endmacro %}


{#- A struct of `place` and `item_key`, which sorts by place. -#}
{% macro placed_key(place, key) -%}
    {{ return(adapter.dispatch('placed_key', 'safety_text')(place, key)) }}
{%- endmacro %}

{% macro default__placed_key(place, key) -%}
    struct_pack(place := {{ place }}, item_key := {{ key }})
{%- endmacro %}

{% macro spark__placed_key(place, key) -%}
    struct({{ place }} as place, {{ key }} as item_key)
{%- endmacro %}
