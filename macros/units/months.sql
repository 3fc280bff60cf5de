{#- Months as consecutive integers, which window frames and joins can count on any engine. -#}
{% macro month_number(date) -%}
    cast(year({{ date }}) * 12 + month({{ date }}) - 1 as integer)
{%- endmacro %}


{% macro month_start(month_number) -%}
    make_date(cast(floor({{ month_number }} / 12) as integer), cast({{ month_number }} % 12 + 1 as integer), 1)
{%- endmacro %}


{#- The fewest earlier reports that a month can be held against. -#}
{% macro min_baseline_reports() -%}
    30
{%- endmacro %}
