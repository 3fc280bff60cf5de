-- Warns when spans end past their note's text. They are left out, and the note's other spans are
-- suspect too: offsets in bytes, or a text edited since, do this.
{{ config(severity='warn', enabled=safety_text.has_spans()) }}

select spans.end_char - notes.n_chars as chars_past_the_end
from {{ safety_text.usable('note_spans') }} as spans
inner join {{ ref('int_safety_text__note_keys') }} as notes on spans.note_id = notes.note_id
where spans.end_char > notes.n_chars
