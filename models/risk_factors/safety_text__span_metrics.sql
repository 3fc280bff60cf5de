-- One row per source, split, category and match type: found spans against the reference spans.
{{ config(enabled=safety_text.has_spans()) }}

with marked as (
    select note_id, start_char, end_char, category
    from {{ ref('int_safety_text__marked_spans') }}
    where is_reference
),

sources as (
    select 'word_list' as source
    {% if safety_text.has_tagger() %}
        union all
        select 'tagger' as source from {{ ref('int_safety_text__active_tagger') }}
    {% endif %}
),

found as (
    -- A category that nobody annotates cannot be judged.
    select 'word_list' as source, note_id, start_char, end_char, category
    from {{ ref('int_safety_text__risk_word_spans') }}
    where not is_negated and category in (select marked.category from marked)
    {% if safety_text.has_tagger() %}
        union all
        select 'tagger' as source, note_id, start_char, end_char, category
        from {{ ref('int_safety_text__tagger_spans') }}
        where category is not null
    {% endif %}
),

both_sides as (
    select *, false as is_reference from found
    union all
    select sources.source, marked.*, true as is_reference
    from marked
    cross join sources
),

spans as (
    select both_sides.*, notes.split
    from both_sides
    inner join {{ ref('int_safety_text__annotated_notes') }} as notes on both_sides.note_id = notes.note_id
),

compared as (
    {{ safety_text.compare_spans('spans', ['source', 'split']) }}
)

select * from compared
