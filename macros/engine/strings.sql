{#- Any text as a SQL literal. -#}
{% macro literal(text) -%}
    {{ return(adapter.dispatch('literal', 'safety_text')(text | string)) }}
{%- endmacro %}

{% macro default__literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{#- Spark reads backslash escapes, and expands ${name} even inside quotes. -#}
{% macro spark__literal(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\u007B') }}'
{%- endmacro %}


{% macro is_ascii(text) -%}
    {{ return(adapter.dispatch('is_ascii', 'safety_text')(text)) }}
{%- endmacro %}

{% macro default__is_ascii(text) -%}
    (strlen({{ text }}) = length({{ text }}))
{%- endmacro %}

{% macro spark__is_ascii(text) -%}
    (octet_length({{ text }}) = length({{ text }}))
{%- endmacro %}


{#- An aggregate: the texts that are not NULL, joined in rising order of keys that are never NULL. -#}
{% macro join_in_order(text, delimiter, keys) -%}
    {{ return(adapter.dispatch('join_in_order', 'safety_text')(text, delimiter, keys | join(', '))) }}
{%- endmacro %}

{% macro default__join_in_order(text, delimiter, keys) -%}
    string_agg({{ text }}, {{ safety_text.literal(delimiter) }} order by {{ keys }})
{%- endmacro %}

{% macro spark__join_in_order(text, delimiter, keys) -%}
    listagg({{ text }}, {{ safety_text.literal(delimiter) }}) within group (order by {{ keys }})
{%- endmacro %}


{#- Without spaces of any width at either end. -#}
{% macro trim_spaces(text) -%}
    {{ return(adapter.dispatch('trim_spaces', 'safety_text')(text)) }}
{%- endmacro %}

{% macro default__trim_spaces(text) -%}
    trim({{ text }})
{%- endmacro %}

{% macro spark__trim_spaces(text) -%}
    case when {{ safety_text.is_ascii(text) }} then trim({{ text }}) else {{ safety_text.regex_replace(text, '^\\p{Zs}+|\\p{Zs}+$', '') }} end
{%- endmacro %}
