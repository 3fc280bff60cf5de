{#- A timestamp as microseconds since 1970, in which spans of time add and compare exactly. -#}
{% macro to_micros(moment) -%}
    {{ return(adapter.dispatch('to_micros', 'safety_text')(moment)) }}
{%- endmacro %}

{% macro default__to_micros(moment) -%}
    epoch_us({{ moment }})
{%- endmacro %}

{% macro spark__to_micros(moment) -%}
    unix_micros({{ moment }})
{%- endmacro %}


{% macro from_micros(micros) -%}
    {{ return(adapter.dispatch('from_micros', 'safety_text')(micros)) }}
{%- endmacro %}

{% macro default__from_micros(micros) -%}
    make_timestamp(cast({{ micros }} as bigint))
{%- endmacro %}

{% macro spark__from_micros(micros) -%}
    timestamp_micros({{ micros }})
{%- endmacro %}


{#- How many items two arrays share. NULL counts as empty. -#}
{% macro n_shared_items(left, right) -%}
    coalesce({{ adapter.dispatch('n_shared_items', 'safety_text')(left, right) }}, 0)
{%- endmacro %}

{% macro default__n_shared_items(left, right) -%}
    len(list_intersect({{ left }}, {{ right }}))
{%- endmacro %}

{% macro spark__n_shared_items(left, right) -%}
    array_size(array_intersect({{ left }}, {{ right }}))
{%- endmacro %}


{#- An aggregate: the texts that are not NULL, joined in rising order of keys that are never NULL. -#}
{% macro join_in_order(text, delimiter, keys) -%}
    {{ return(adapter.dispatch('join_in_order', 'safety_text')(text, delimiter, keys | join(', '))) }}
{%- endmacro %}

{% macro default__join_in_order(text, delimiter, keys) -%}
    string_agg({{ text }}, {{ safety_text.literal(delimiter) }} order by {{ keys }})
{%- endmacro %}

{% macro spark__join_in_order(text, delimiter, keys) -%}
    listagg({{ text }}, {{ safety_text.literal(delimiter) }}) within group (order by {{ keys }})
{%- endmacro %}


{#- A JSON object of text, from a mapping of names to expressions. -#}
{% macro json_of_texts(fields) -%}
    {%- set arguments %}
        {%- for name, value in fields.items() %}{{ safety_text.literal(name) }}, cast({{ value }} as string){{ ', ' if not loop.last }}{% endfor %}
    {%- endset %}
    {{- return(adapter.dispatch('json_of_texts', 'safety_text')(arguments)) }}
{%- endmacro %}

{% macro default__json_of_texts(arguments) -%}
    cast(json_object({{ arguments }}) as string)
{%- endmacro %}

{% macro spark__json_of_texts(arguments) -%}
    to_json(map({{ arguments }}))
{%- endmacro %}
