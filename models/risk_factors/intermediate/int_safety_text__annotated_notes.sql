-- One row per note that a tagger learns from or is measured on.
-- A held-out text that also stands in train would flatter it, so it is left out.
{{ config(enabled=safety_text.has_spans()) }}

with annotated as (
    select note_id, text_hash, split
    from {{ ref('int_safety_text__note_keys') }}
    where coalesce(is_annotated, note_id in (select spans.note_id from {{ ref('int_safety_text__marked_spans') }} as spans))
)

select note_id, text_hash, split
from annotated
where split = 'train' or text_hash not in (select train.text_hash from annotated as train where train.split = 'train')
