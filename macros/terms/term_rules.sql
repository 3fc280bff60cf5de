{#- As arguments of concat_ws: all that decides the terms of a text, for the ids of stored counts. -#}
{% macro term_rules() -%}
    {{ safety_text.literal(tojson(safety_text.term_settings(), sort_keys=true)) }}, {{ safety_text.segmenter_id() }}
{%- endmacro %}
