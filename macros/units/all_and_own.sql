{#- In a select list: a row for '(all)', and one for the row's own group, which may be NULL. -#}
{% macro all_and_own(group) -%}
    {{ safety_text.explode(safety_text.array_of(["'(all)'", "nullif(" ~ group ~ ", '(all)')"])) }}
{%- endmacro %}
