{#- A sum of doubles depends on the order of its rows. A sum of whole billionths does not, so
    scores that should tie do, whatever the engine or thread count. -#}
{% macro exact_sum(value) -%}
    {{ safety_text.from_exact('sum(' ~ safety_text.to_exact(value) ~ ')') }}
{%- endmacro %}


{% macro to_exact(value) -%}
    cast(floor(({{ value }}) * 1e9 + 0.5e0) as bigint)
{%- endmacro %}


{% macro from_exact(billionths) -%}
    (cast({{ billionths }} as double) / 1e9)
{%- endmacro %}
