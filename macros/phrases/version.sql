{#- Raise this when the same keywords would give other hits, so that stored hits are found again. -#}
{% macro phrases_version() %}
    {{ return('1.' ~ safety_text.versions().tokeniser) }}
{% endmacro %}
