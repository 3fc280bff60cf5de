-- One row per label and value of a passed-through column, or keyword, among its confirmed cases.
{{ config(enabled=safety_text.has_documents()) }}

with cases as (
    select documents.*, answers.label
    from {{ ref('int_safety_text__answers') }} as answers
    inner join {{ ref('int_safety_text__documents') }} as documents
        on answers.document_type = documents.document_type and answers.document_id = documents.document_id
    where answers.is_positive and answers.document_type = 'report'
),

described as (
    select distinct label, document_id, 'keyword' as dimension, keyword as value
    from {{ ref('safety_text__keyword_hits') }} as hits
    semi join cases using (document_type, document_id, label)
    where not (is_negated or is_history)
    {% for column in safety_text.setting('passthrough_columns') %}
        union all
        select label, document_id, {{ safety_text.literal(column) }}, coalesce(cast({{ adapter.quote(column) }} as string), '(unknown)')
        from cases
    {% endfor %}
)

select label, described.dimension, described.value, count(*) as n_cases, cast(count(*) as double) / totals.n_cases as share
from described
inner join (select label, count(*) as n_cases from cases group by label) as totals using (label)
group by label, described.dimension, described.value, totals.n_cases
