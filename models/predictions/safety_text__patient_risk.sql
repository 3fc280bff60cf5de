-- One row per stay that is open at the as-of time, ranked by its latest window of notes.
{{ config(enabled=safety_text.has_windows()) }}

{% set rate = safety_text.setting('event_rate') %}

with patients as (
    select * from {{ ref('int_safety_text__index_times') }}
    where is_positive is null
),

notes as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__window_notes') }} as notes
    semi join patients using (document_id)
{% endcall %},

note_counts as (
    select
        document_id,
        count(*) filter (where is_window_type) as n_notes,
        max(written_at) filter (where is_window_type) as last_note_at,
        bool_or(is_monitoring) as is_monitored
    from notes
    group by document_id
),

authors as (
    select document_id, {{ safety_text.join_in_order('author_id', ', ', ['author_id']) }} as authors
    from (select distinct document_id, author_id from notes where is_window_type and author_id is not null) as writers
    group by document_id
),

categories as (
    select notes.document_id, factors.category, count(*) as n_mentions
    from notes
    inner join {{ ref('safety_text__risk_factors') }} as factors on notes.note_id = factors.note_id
    where notes.is_window_type and not coalesce(factors.is_negated, false)
    group by notes.document_id, factors.category
),

summaries as (
    select
        document_id,
        cast(sum(n_mentions) as bigint) as n_risk_factors,
        {{ safety_text.join_in_order(
            "replace(category, '_', ' ') || ' (' || cast(n_mentions as string) || ')'", ', ', ['-n_mentions', 'category']
        ) }} as risk_factors
    from categories
    group by document_id
),

-- Calibration learnt the odds of the matched validation rows. Dividing those out leaves what the
-- notes themselves say, to which the real odds can be applied.
predictions as (
    select
        predictions.*,
        predictions.probability * models.validation_negatives as for_event,
        (1 - predictions.probability) * models.validation_positives as against_event
    from {{ ref('int_safety_text__predictions') }} as predictions
    inner join {{ ref('safety_text__models') }} as models on predictions.model_id = models.model_id
    where predictions.document_type = 'window'
)

select
    patients.encounter_id,
    patients.person_id,
    patients.index_at as as_of,
    stays.unit,
    stays.admitted_at,
    case
        when predictions.score is not null then 'scored'
        when note_counts.n_notes > 0 then 'no_model'
        else 'no_notes'
    end as status,
    case when predictions.score is not null then cast(rank() over (order by predictions.score desc nulls last) as integer) end as risk_rank,
    predictions.score,
    {% if rate is number %}
        predictions.for_event * {{ '%.17e' % rate }}
        / nullif(predictions.for_event * {{ '%.17e' % rate }} + predictions.against_event * {{ '%.17e' % (1 - rate) }}, 0)
    {% else %}
        cast(null as double)
    {% endif %} as probability,
    predictions.is_flagged,
    coalesce(note_counts.is_monitored, false) as is_monitored,
    coalesce(note_counts.n_notes, 0) as n_notes,
    note_counts.last_note_at,
    authors.authors,
    coalesce(summaries.n_risk_factors, 0) as n_risk_factors,
    summaries.risk_factors,
    patients.document_id,
    predictions.method,
    predictions.model_id
from patients
inner join {{ ref('int_safety_text__stays') }} as stays on patients.encounter_id = stays.encounter_id
left join note_counts on patients.document_id = note_counts.document_id
left join authors on patients.document_id = authors.document_id
left join summaries on patients.document_id = summaries.document_id
left join predictions on patients.document_id = predictions.document_id
