-- One row per report and label: the relative_risk score that it would get had it not been labelled.
-- Only new and edited reports are scored, unless the label's training set has changed.
{{ config(
    enabled=safety_text.has_input('reports'),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__report_roles': ['document_id', 'text_hash', 'counts_id']}) }}"
) }}

with missing as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__report_roles') }} as roles
    where {{ safety_text.is_not_stored('roles', ['document_id', 'text_hash', 'counts_id']) }}
{% endcall %},

-- Leaving a report out takes one from its class and from each of its words, so three sets of word
-- scores serve all of a label's reports.
own_counts as (
    select distinct
        label,
        counts_id,
        case when is_training and is_positive then 1 else 0 end as own_positives,
        case when is_training and not is_positive then 1 else 0 end as own_negatives
    from missing
),

other_reports as (
    select
        own_counts.counts_id as label,
        training_sets.n_positive - own_counts.own_positives as n_positive,
        training_sets.n_negative - own_counts.own_negatives as n_negative
    from own_counts
    inner join {{ ref('int_safety_text__training_sets') }} as training_sets on own_counts.label = training_sets.label
),

other_counts as {% call safety_text.compute_once() %}
    select
        own_counts.counts_id as label,
        coalesce(terms.stem, terms.term) as term,
        terms.positives_with - own_counts.own_positives as positives_with,
        terms.negatives_with - own_counts.own_negatives as negatives_with
    from {{ ref('safety_text__term_scores') }} as terms
    inner join own_counts on terms.label = own_counts.label
    where
        terms.n_words = 1
        and terms.term_score is not null
        and terms.positives_with >= own_counts.own_positives
        and terms.negatives_with >= own_counts.own_negatives
        and terms.positives_with + terms.negatives_with - own_counts.own_positives - own_counts.own_negatives
        >= {{ safety_text.setting('min_reports') }}
{% endcall %},

statistics as (
    {{ safety_text.term_statistics('other_counts', 'other_reports', safety_text.setting('zero_reversed_scores')) }}
),

word_scores as (
    select label as counts_id, term as word, {{ safety_text.to_exact('term_score') }} as term_score from statistics
),

words as (
    {{ safety_text.distinct_words('missing') }}
),

means as (
    select document_id, counts_id, {{ safety_text.from_exact('sum(term_score)') }} / count(*) as score
    from words
    inner join missing using (document_id)
    inner join word_scores using (counts_id, word)
    group by document_id, counts_id
)

select document_id, missing.text_hash, counts_id, coalesce(means.score, 0) as score
from missing
left join means using (document_id, counts_id)
