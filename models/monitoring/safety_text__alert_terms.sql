-- One row per alert and word that drove it: five that became more common, and five that became rarer.
-- Words are ranked only for alerts whose reports or term scores have changed.
{{ config(
    enabled=safety_text.has_input('reports'),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__alert_months': ['evidence_id']}) }}"
) }}

with months as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__alert_months') }} as months
    where {{ safety_text.is_not_stored('months', ['evidence_id']) }}
{% endcall %},

alerts as (
    select distinct evidence_id, span_id, label, unit, month_number, direction, n_reports, n_baseline_reports from months
),

spans as (
    select distinct span_id, words_id, is_recent from months
),

counts as (
    select
        spans.span_id,
        words.word,
        cast(sum(case when spans.is_recent then words.n_reports else 0 end) as bigint) as reports_with,
        cast(sum(case when spans.is_recent then 0 else words.n_reports end) as bigint) as baseline_reports_with
    from {{ ref('int_safety_text__month_words') }} as words
    inner join spans using (words_id)
    group by spans.span_id, words.word
),

-- On the log scale, no single rare word outweighs a change in a common one, and labels are comparable.
label_leanings as (
    select label, coalesce(stem, term) as word, term, sign(term_score) * ln(abs(term_score)) as leaning
    from {{ ref('safety_text__term_scores') }}
    where n_words = 1 and term_score <> 0
),

leanings as (
    select * from label_leanings
    {% if safety_text.label_weights() %}
        union all
        select 'combined' as label, word, min(term) as term, sum(leaning * {{ safety_text.label_weight('label') }}) as leaning
        from label_leanings
        group by word
    {% endif %}
),

changes as (
    select *, reports_with / n_reports - baseline_reports_with / nullif(n_baseline_reports, 0) as share_change
    from counts
    inner join alerts using (span_id)
    inner join leanings using (label, word)
),

drivers as (
    select
        *,
        case when share_change > 0 then 'more' else 'fewer' end as change,
        {{ safety_text.from_exact(safety_text.to_exact('share_change * leaning')) }} as contribution
    from changes
),

ranked as (
    select *, row_number() over (partition by evidence_id, change order by abs(contribution) desc, term asc) as place
    from drivers
    where case direction when 'up' then contribution > 0 else contribution < 0 end
)

select
    label,
    unit,
    {{ safety_text.month_start('month_number') }} as month,
    term,
    change,
    cast(place as integer) as term_rank,
    contribution,
    reports_with,
    n_reports,
    baseline_reports_with,
    n_baseline_reports,
    evidence_id
from ranked
where place <= 5
