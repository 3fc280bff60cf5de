-- One row per comparison and term that may have risen, with its 2x2 table. A month is counted once,
-- and a row without a term records that it has been.
-- noqa: disable=PRS
{{ config(
    enabled=safety_text.has_input('reports'),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__month_comparisons': ['month_id']}) }}"
) }}

{% set calendar_words = '(?:^| )(?:\\d+/\\d[\\d/]*|(?:19|20)\\d\\d|january|february|march|april|may|june'
    ~ '|july|august|september|october|november|december)(?: |$)' %}

with comparisons as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__month_comparisons') }} as comparisons
    where {{ safety_text.is_not_stored('comparisons', ['month_id']) }}
{% endcall %},

answers as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__compared_groups') }}
    where label in (select label from comparisons)
{% endcall %},

report_tokens as (
    select document_type, document_id, dated.person_id, dated.group_id, texts.tokens
    from {{ ref('int_safety_text__term_tokens') }} as texts
    inner join {{ ref('int_safety_text__dated_reports') }} as dated using (document_type, document_id)
    where dated.group_id in (select group_id from answers)
),

counts as (
    {{ safety_text.count_terms_by_label(
        'report_tokens', 'answers', safety_text.setting('max_ngram_words'), safety_text.setting('min_reports')
    ) }}
),

-- Dates are new every month. Units are one family of tests, so that more units bring no more false finds.
tests as (
    select *, count(*) over (partition by month_id, unit = '(all)') as n_tests
    from counts
    inner join comparisons using (label)
    where not {{ safety_text.regex_matches('term', calendar_words) }}
),

-- Fisher's p-value is at least the chance of the table itself, so no other term can pass.
rising as {% call safety_text.compute_once() %}
    select * from tests
    where
        case
            when positives_with * n_negative > negatives_with * n_positive
                then {{ safety_text.hypergeometric(
                    'positives_with', 'n_positive - positives_with', 'negatives_with', 'n_negative - negatives_with'
                ) }} <= {{ safety_text.setting('emerging_max_q') }}
        end
{% endcall %},

shown as (
    {{ safety_text.show_stems('rising', ref('int_safety_text__dated_reports'), 'answers') }}
)

select month_id, label, shown_term as term, stem, positives_with, negatives_with, n_tests from shown
union all
select distinct month_id, null as label, null as term, null as stem, null as positives_with, null as negatives_with, null as n_tests
from comparisons
