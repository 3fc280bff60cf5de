-- Whose notes became longer, or more boilerplate, after the change?
{{ config(enabled=safety_text.compares_notes()) }}

select
    author_id,
    earlier.n_note_words / earlier.n_notes as words_per_note_before,
    later.n_note_words / later.n_notes as words_per_note_after,
    earlier.template_share as template_share_before,
    later.template_share as template_share_after
from {{ ref('safety_text__author_periods') }} as earlier
inner join {{ ref('safety_text__author_periods') }} as later using (author_id)
where earlier.period = 'before' and later.period = 'after'
order by later.template_share - earlier.template_share desc, author_id
