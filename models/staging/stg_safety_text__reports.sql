-- One row per row of the reports input, typed, with the reason if it cannot be used.
-- depends_on: {{ ref('stg_safety_text__settings') }}

{% set unspaced_script = '[\\p{Han}\\p{Hiragana}\\p{Katakana}ー]{8}' %}

with feed as (
    {{ safety_text.select_input('reports', safety_text.setting('passthrough_columns')) }}
),

trimmed as (
    select
        text,
        nullif(trim(report_id), '') as report_id,
        nullif(trim(reported_at), '') as reported_at,
        nullif(trim(unit), '') as unit,
        nullif(trim(person_id), '') as person_id,
        nullif(lower(trim(split)), '') as split
        {{ safety_text.passthrough_columns('feed') }}
    from feed
)

select
    report_id,
    text,
    try_cast(reported_at as timestamp) as reported_at,
    unit,
    person_id,
    split,
    case
        when report_id is null then 'no_report_id'
        when text is null or not {{ safety_text.regex_matches('text', '[^\\s\\pZ]') }} then 'no_text'
        when length(text) > 1000000 then 'text_too_long'
        when split not in ('train', 'validation', 'test') then 'unknown_split'
        when reported_at is not null and try_cast(reported_at as timestamp) is null then 'unreadable_date'
        when {{ safety_text.is_ascii('text') }} then null
        when {{ safety_text.regex_matches('text', unspaced_script) }} then 'unsegmented_text'
    end as exclusion_reason
    {{ safety_text.passthrough_columns('trimmed') }}
from trimmed
