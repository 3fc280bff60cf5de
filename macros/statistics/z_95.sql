{#- The normal quantile of a two-sided 95% interval. The exponent makes it a double on Spark. -#}
{% macro z_95() -%}
    1.959963984540054e0
{%- endmacro %}
