-- One row per way to leave a report out and word: the term score that the other reports give it.
{{ config(enabled=safety_text.has_input('reports')) }}

with ways as (
    select * from {{ ref('int_safety_text__left_out_counts') }}
),

other_reports as (
    select
        ways.counts_id as label,
        training_sets.n_positive - ways.own_positives as n_positive,
        training_sets.n_negative - ways.own_negatives as n_negative
    from ways
    inner join {{ ref('int_safety_text__training_sets') }} as training_sets on ways.label = training_sets.label
),

other_counts as {% call safety_text.compute_once() %}
    select
        ways.counts_id as label,
        coalesce(terms.stem, terms.term) as term,
        terms.positives_with - ways.own_positives as positives_with,
        terms.negatives_with - ways.own_negatives as negatives_with
    from {{ ref('safety_text__term_scores') }} as terms
    inner join ways on terms.label = ways.label
    where
        terms.n_words = 1
        and terms.term_score is not null
        and terms.positives_with >= ways.own_positives
        and terms.negatives_with >= ways.own_negatives
        and terms.positives_with + terms.negatives_with - ways.own_positives - ways.own_negatives
        >= {{ safety_text.setting('min_reports') }}
{% endcall %},

statistics as (
    {{ safety_text.term_statistics('other_counts', 'other_reports', safety_text.setting('zero_reversed_scores')) }}
)

select label as counts_id, term as word, term_score from statistics
