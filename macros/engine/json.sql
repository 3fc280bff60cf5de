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
