-- How is a word used in the reports? Choose it with --vars '{keyword: pump}'. The result is narrative.
{{ config(enabled=safety_text.has_input('reports')) }}

with reports as (
    select * from {{ safety_text.usable('reports') }} as usable
)

select id as report_id, words_before, words_matched, words_after, is_negated
from ({{ safety_text.keyword_in_context('reports', 'report_id', 'text', var('keyword', 'rash') | string, words=5) }}) as hits
order by report_id, sentence_number, word_number
