{#- One row for each distinct word of the documents in a relation: (document_type, document_id, word).
    Words are stems when stemming is on. -#}
{% macro distinct_words(documents) %}
    select
        document_type,
        document_id,
        {{ safety_text.explode('array_distinct(' ~ safety_text.split('tokens', ' ') ~ ')') }} as word
    from {{ ref('safety_text', 'int_safety_text__term_tokens') }} as texts
    semi join {{ documents }} as wanted using (document_type, document_id)
{%- endmacro %}
