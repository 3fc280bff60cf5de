{#- A badly loaded file can put narrative in any column, so only what looks like an id is shown. -#}
{% macro id_pattern() %}
    {{ return('[!-~]{1,64}') }}
{% endmacro %}
