{#- A timestamp as microseconds since 1970, in which spans of time add and compare exactly. -#}
{% macro to_micros(moment) -%}
    {{ return(adapter.dispatch('to_micros', 'safety_text')(moment)) }}
{%- endmacro %}

{% macro default__to_micros(moment) -%}
    epoch_us({{ moment }})
{%- endmacro %}

{% macro spark__to_micros(moment) -%}
    unix_micros({{ moment }})
{%- endmacro %}


{% macro from_micros(micros) -%}
    {{ return(adapter.dispatch('from_micros', 'safety_text')(micros)) }}
{%- endmacro %}

{% macro default__from_micros(micros) -%}
    make_timestamp(cast({{ micros }} as bigint))
{%- endmacro %}

{% macro spark__from_micros(micros) -%}
    timestamp_micros({{ micros }})
{%- endmacro %}
