{#- The Benjamini-Hochberg q-value. `rank` counts the tests of the family with a p-value at least
    as small, ties included. -#}
{% macro q_value(p_value, rank, n_tests, family) -%}
    min({{ p_value }} * {{ n_tests }} / {{ rank }}) over (partition by {{ family }} order by {{ rank }} desc)
{%- endmacro %}
