-- One row per place where a label's keyword is written.
{{ config(enabled=safety_text.has_documents()) }}

select
    marks.document_type,
    marks.document_id,
    models.label,
    marks.keyword,
    marks.sentence_number,
    marks.word_number,
    marks.is_negated,
    marks.is_history
from {{ ref('int_safety_text__keyword_marks') }} as marks
inner join {{ ref('int_safety_text__active_models') }} as models on marks.model_id = models.model_id
where marks.keyword is not null
