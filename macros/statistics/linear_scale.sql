{#- A score on the scale that calibration fits a line to: log-odds where it lies between 0 and 1. -#}
{% macro linear_scale(score, method) -%}
    case when {{ method }} = 'relative_risk' then {{ score }} else ln(({{ score }} + 1e-12) / (1 - {{ score }} + 1e-12)) end
{%- endmacro %}
