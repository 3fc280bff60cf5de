{#- Three aggregates, interpolated as NumPy and R do by default. -#}
{% macro quartiles(value, prefix='') -%}
    {%- for name, share in {'q1': 0.25, 'median': 0.5, 'q3': 0.75}.items() -%}
        percentile_cont({{ share }}) within group (order by {{ value }}) as {{ prefix }}{{ name }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
