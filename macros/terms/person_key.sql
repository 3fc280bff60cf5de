{#- Who the privacy floor counts: the person, or the document where the person is unknown. -#}
{% macro person_key(document) -%}
    coalesce('person ' || person_id, {{ document }})
{%- endmacro %}
