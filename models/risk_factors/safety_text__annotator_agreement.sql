-- One row per pair of annotators, category and match type, on the notes in which both marked a span.
{{ config(enabled=safety_text.has_spans()) }}

with readers as (
    select distinct note_id, annotator from {{ ref('int_safety_text__marked_spans') }}
),

shared_notes as (
    select
        a.note_id,
        a.annotator as annotator_a,
        b.annotator as annotator_b,
        count(*) over (partition by a.annotator, b.annotator) as n_notes
    from readers as a
    inner join readers as b on a.note_id = b.note_id and a.annotator < b.annotator
),

spans as (
    select
        shared_notes.*,
        marked.start_char,
        marked.end_char,
        marked.category,
        marked.annotator = shared_notes.annotator_a as is_reference
    from shared_notes
    inner join {{ ref('int_safety_text__marked_spans') }} as marked
        on shared_notes.note_id = marked.note_id and marked.annotator in (shared_notes.annotator_a, shared_notes.annotator_b)
),

compared as (
    {{ safety_text.compare_spans('spans', ['annotator_a', 'annotator_b', 'n_notes']) }}
)

select
    annotator_a,
    annotator_b,
    category,
    match_type,
    n_notes,
    n_marked as n_spans_a,
    n_marked_matched as n_matched_a,
    n_found as n_spans_b,
    n_found_matched as n_matched_b,
    f1
from compared
