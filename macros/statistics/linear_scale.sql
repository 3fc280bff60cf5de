{#- A score on the scale that calibration fits a line to: log-odds where it lies between 0 and 1. -#}
{% macro linear_scale(score, method) -%}
    case when {{ method }} in ('relative_risk', 'keywords') then {{ score }} else ln(({{ score }} + 1e-12) / (1 - {{ score }} + 1e-12)) end
{%- endmacro %}


{#- A score's calibrated probability. `model` is the alias of its method, slope and intercept. -#}
{% macro probability(score, model) -%}
    {%- set log_odds = model ~ '.intercept + ' ~ model ~ '.slope * ' ~ safety_text.linear_scale(score, model ~ '.method') -%}
    case when {{ model }}.slope is not null then 1 / (1 + exp(least(-({{ log_odds }}), 700))) end
{%- endmacro %}
