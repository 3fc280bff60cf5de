{#- The 70/10/20 split of an md5 number. -#}
{% macro split_of_hash(number) -%}
    case when {{ number }} % 100 < 70 then 'train' when {{ number }} % 100 < 80 then 'validation' else 'test' end
{%- endmacro %}
