{#- In a select list: one row for each entry of a JSON object of text. -#}
{% macro explode_object(json, key, value) -%}
    {{ return(adapter.dispatch('explode_object', 'safety_text')(json, key, value)) }}
{%- endmacro %}

{% macro default__explode_object(json, key, value) -%}
    unnest(json_keys({{ json }})) as {{ key }}, unnest(json_extract_string({{ json }}, '$.*')) as {{ value }}
{%- endmacro %}

{% macro spark__explode_object(json, key, value) -%}
    explode(from_json({{ json }}, 'map<string, string>')) as ({{ key }}, {{ value }})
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
