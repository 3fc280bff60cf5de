{#- An aggregate that identifies a set of rows, in any order, by their md5 numbers. -#}
{% macro fingerprint(number) -%}
    coalesce(cast(sum(cast({{ number }} as decimal(20, 0))) as string), '0')
{%- endmacro %}
