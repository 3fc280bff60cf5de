-- One row per distinct span that an annotator marked in an annotated note.
-- One annotator's spans are each note's reference. A union would hold two versions of every
-- span that they bounded differently.
{{ config(enabled=safety_text.has_spans()) }}

with spans as (
    select distinct
        spans.note_id,
        spans.start_char,
        spans.end_char,
        spans.category,
        coalesce(spans.annotator, '(unnamed)') as annotator
    from {{ safety_text.usable('note_spans') }} as spans
    inner join {{ ref('int_safety_text__note_keys') }} as notes on spans.note_id = notes.note_id
    where spans.end_char <= notes.n_chars and notes.is_annotated is not false
),

annotators as (
    select
        annotator,
        row_number() over (
            order by
                {{ safety_text.is_one_of('annotator', [safety_text.setting('reference_annotator') or '']) }} desc,
                count(distinct note_id) desc,
                annotator asc
        ) as precedence
    from spans
    group by annotator
)

select spans.*, annotators.precedence = min(annotators.precedence) over (partition by spans.note_id) as is_reference
from spans
inner join annotators on spans.annotator = annotators.annotator
