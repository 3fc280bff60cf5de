{#- One row for each distinct word of the documents in a relation: (document_type, document_id, word).
    Words are stems when stemming is on. To `keep` its columns, the relation must hold a document once. -#}
{% macro distinct_words(documents, keep=[]) %}
    select
        {{ (['document_type', 'document_id'] + keep) | join(', ') }},
        {{ safety_text.explode('array_distinct(' ~ safety_text.split('tokens', ' ') ~ ')') }} as word
    from {{ ref('safety_text', 'int_safety_text__term_tokens') }} as texts
    {{ 'inner' if keep else 'semi' }} join {{ documents }} as wanted using (document_type, document_id)
{%- endmacro %}
