{#- The chance of exactly this 2x2 table among those with its margins. -#}
{% macro hypergeometric(a, b, c, d) -%}
    exp(
        {%- for pair in [(a, b), (c, d), (a, c), (b, d)] %}
        {{ '+' if not loop.first }} {{ safety_text.log_factorial(pair | join(' + ')) }}
        {%- endfor %}
        {%- for count in [[a, b, c, d] | join(' + '), a, b, c, d] %}
        - {{ safety_text.log_factorial(count) }}
        {%- endfor %}
    )
{%- endmacro %}


{#- Spark has no lgamma. Past 20, Stirling's series is good to 1e-12. -#}
{% macro log_factorial(count) -%}
    {%- set n = 'cast(' ~ count ~ ' as double)' -%}
    case
        when {{ n }} <= 20 then ln(cast(factorial(cast(least({{ n }}, 20) as integer)) as double))
        else ({{ n }} + 0.5e0) * ln({{ n }}) - {{ n }} + 0.9189385332046727e0
            + 1 / (12 * {{ n }}) - 1 / (360 * power({{ n }}, 3)) + 1 / (1260 * power({{ n }}, 5))
    end
{%- endmacro %}
