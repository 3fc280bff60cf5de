{#- An aggregate that identifies a set of rows, in any order, by their md5 numbers or sums of them. -#}
{% macro fingerprint(number) -%}
    coalesce(cast({{ safety_text.sum_of_hashes(number) }} as string), '0')
{%- endmacro %}


{% macro sum_of_hashes(number) -%}
    sum(cast({{ number }} as decimal(38, 0)))
{%- endmacro %}
