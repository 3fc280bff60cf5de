{#- Whether the text holds a match. Patterns are written in RE2's syntax. -#}
{% macro regex_matches(text, pattern) -%}
    {{ return(adapter.dispatch('regex_matches', 'safety_text')(text, pattern)) }}
{%- endmacro %}

{% macro default__regex_matches(text, pattern) -%}
    regexp_matches({{ text }}, {{ safety_text.literal(pattern) }})
{%- endmacro %}

{% macro spark__regex_matches(text, pattern) -%}
    regexp_like({{ text }}, {{ safety_text.java_regex(pattern) }})
{%- endmacro %}


{#- Replaces every match. The replacement names groups as \1. Java tries every branch at every
    character, so `never_at` may describe places where no match can start. -#}
{% macro regex_replace(text, pattern, replacement, never_at=none) -%}
    {{ return(adapter.dispatch('regex_replace', 'safety_text')(text, pattern, replacement, never_at)) }}
{%- endmacro %}

{% macro default__regex_replace(text, pattern, replacement, never_at) -%}
    regexp_replace({{ text }}, {{ safety_text.literal(pattern) }}, {{ safety_text.literal(replacement) }}, 'g')
{%- endmacro %}

{% macro spark__regex_replace(text, pattern, replacement, never_at) -%}
    {%- set pattern = '(?!%s)(?:%s)' % (never_at, pattern) if never_at else pattern -%}
    regexp_replace({{ text }}, {{ safety_text.java_regex(pattern) }}, {{ safety_text.literal(replacement | replace('\\', '$')) }})
{%- endmacro %}


{#- A word boundary is ASCII in RE2, but not in Java 17. One before a group or a class opens a word. -#}
{% macro java_regex(pattern) -%}
    {%- set opened = modules.re.sub('\\\\b(?=[(\\[])|\\\\B(?=\\\\\\.)', '(?<!\\\\w)', pattern) %}
    {%- set closed = opened | replace('\\b', '(?!\\w)') %}
    {{- safety_text.literal(modules.re.sub('(\\\\p\\{)(Han|Hira|Kata)', '\\1Is\\2', closed)) }}
{%- endmacro %}


{#- Applies (pattern, replacement) pairs in order. -#}
{% macro regex_steps(text, steps) %}
    {%- set result = namespace(sql=text) %}
    {%- for pattern, replacement in steps %}
        {%- set result.sql = safety_text.regex_replace(result.sql, pattern, replacement) %}
    {%- endfor %}
    {{- result.sql }}
{%- endmacro %}
