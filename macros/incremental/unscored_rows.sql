{#- The documents and models of a method that SQL applies, where the running model lacks them. -#}
{% macro unscored_rows(method) %}
    select * from (
        select documents.document_type, documents.document_id, documents.text_hash, models.model_id
        from {{ ref('int_safety_text__documents') }} as documents
        inner join {{ ref('int_safety_text__active_models') }} as models on documents.document_type = models.document_type
        where models.method = '{{ method }}'
    ) as wanted
    where {{ safety_text.is_not_stored('wanted', ['document_type', 'document_id', 'text_hash', 'model_id']) }}
{%- endmacro %}


{#- The words that the registry holds for the models in a relation. -#}
{% macro stored_words(models) %}
    select model_id, entry.word, entry.term_score
    from (
        select model_id, {{ safety_text.explode('word_scores') }} as entry
        from {{ ref('int_safety_text__registry') }}
        where part = 0 and model_id in (select model_id from {{ models }})
    ) as entries
{%- endmacro %}
