{#- A document's fold, from 1. Like the split, it keeps a person's documents together. -#}
{% macro fold() -%}
    {%- set folds = safety_text.setting('cross_validation_folds') -%}
    {%- if folds is integer and folds > 1 -%}
        cast(coalesce({{ safety_text.md5_number('person_id') }}, text_hash) % 1000003 % {{ folds }} + 1 as integer)
    {%- else -%}
        1
    {%- endif -%}
{%- endmacro %}
