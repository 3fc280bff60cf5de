{#- One end, by `sign`, of Wilson's 95% interval for a share. -#}
{% macro wilson_bound(hits, trials, sign) -%}
    {%- set z = safety_text.z_95() %}
    {%- set bound -%}
        (({{ hits }}) + {{ z }} * {{ z }} / 2 {{ sign }} {{ z }} * sqrt(
            ({{ hits }}) * ({{ trials }} - ({{ hits }})) / {{ trials }} + {{ z }} * {{ z }} / 4
        )) / ({{ trials }} + {{ z }} * {{ z }})
    {%- endset %}
    {{- safety_text.clamp(bound) }}
{%- endmacro %}


{#- Holds a value between 0 and 1. Unlike greatest() and least(), it leaves NULL as NULL. -#}
{% macro clamp(value) -%}
    case when {{ value }} < 0 then 0 when {{ value }} > 1 then 1 else {{ value }} end
{%- endmacro %}
