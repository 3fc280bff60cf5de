{#- The first 60 bits of the text's md5: the same on every engine and version, unlike hash(). -#}
{% macro md5_number(text) -%}
    {{ return(adapter.dispatch('md5_number', 'safety_text')(text)) }}
{%- endmacro %}

{% macro default__md5_number(text) -%}
    cast('0x' || left(md5({{ text }}), 15) as bigint)
{%- endmacro %}

{% macro spark__md5_number(text) -%}
    cast(conv(left(md5({{ text }}), 15), 16, 10) as bigint)
{%- endmacro %}


{#- 62 bits of the engine's own hash. It may change between versions, so no build may rely on
    another's. -#}
{% macro fast_hash(text) -%}
    {{ return(adapter.dispatch('fast_hash', 'safety_text')(text)) }}
{%- endmacro %}

{% macro default__fast_hash(text) -%}
    cast(hash({{ text }}) >> 2 as bigint)
{%- endmacro %}

{% macro spark__fast_hash(text) -%}
    shiftrightunsigned(xxhash64({{ text }}), 2)
{%- endmacro %}
