-- One row per unit's month behind an alert and word: how many of its reports hold the word.
-- A month is counted again only when its reports change. New labels change nothing, so rare words stay in.
{{ config(
    enabled=safety_text.has_input('reports'),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__alert_months': ['words_id']}) }}"
) }}

with months as (
    select distinct unit, counted_month as month_number, words_id from {{ ref('int_safety_text__alert_months') }} as months
    where {{ safety_text.is_not_stored('months', ['words_id']) }}
),

reports as (
    select document_type, document_id, months.words_id
    from {{ ref('int_safety_text__dated_reports') }}
    inner join months using (unit, month_number)
),

words as (
    {{ safety_text.distinct_words('reports', ['words_id']) }}
)

select words_id, word, cast(count(*) as integer) as n_reports
from words
group by words_id, word
