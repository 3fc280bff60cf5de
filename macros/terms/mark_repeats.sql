{#- Adds `is_repeat`, true for all but one of each person's documents. Counting the others gives a
    cheap lower bound on the people behind a term. -#}
{% macro mark_repeats(documents) %}
    with first_documents as (
        select document_type, person_id, min(document_id) as first_document_id
        from {{ documents }}
        where person_id is not null
        group by document_type, person_id
    )

    select documents.*, coalesce(documents.document_id <> first_documents.first_document_id, false) as is_repeat
    from {{ documents }} as documents
    left join first_documents
        on documents.document_type = first_documents.document_type and documents.person_id = first_documents.person_id
{%- endmacro %}
