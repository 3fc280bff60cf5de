-- One row per label: its examples in each split, and whether they are enough.
{{ config(enabled=safety_text.has_documents()) }}

{% set min_examples = safety_text.setting('min_examples') %}

-- A label may have keywords before it has an answer.
with examples as (
    select document_type, label, split, is_positive, text_hash from {{ ref('int_safety_text__examples') }}
    union all
    select distinct null as document_type, label, null as split, cast(null as boolean) as is_positive, cast(null as bigint) as text_hash
    from {{ safety_text.usable('keywords') }} as keywords
),

counts as (
    select
        label,
        coalesce(min(document_type), 'report') as document_type,
        {% for split in ['train', 'validation', 'test'] %}
            count(case when split = '{{ split }}' and is_positive then 1 end) as {{ split }}_positives,
            count(case when split = '{{ split }}' and not is_positive then 1 end) as {{ split }}_negatives,
        {% endfor %}
        left(md5(concat_ws(
            '|',
            {{ safety_text.fingerprint("case when split = 'validation' and is_positive then text_hash end") }},
            {{ safety_text.fingerprint("case when split = 'validation' and not is_positive then text_hash end") }}
        )), 16) as validation_set_id
    from examples
    group by label
),

vocabularies as (
    select label, count(*) as n_terms from {{ ref('safety_text__term_scores') }}
    group by label
),

described as (
    select
        counts.*,
        training_sets.training_set_id,
        coalesce(vocabularies.n_terms, 0) as n_terms,
        case
            when least(counts.train_positives, counts.train_negatives) < {{ min_examples }}
                then
                    'Too few examples: train has ' || counts.train_positives || ' positive and '
                    || counts.train_negatives || ' negative reports, and needs {{ min_examples }} of each.'
            when vocabularies.n_terms is null
                then 'No term in its train reports is seen for {{ safety_text.setting("min_reports") }} people.'
        end as skip_reason,
        least(counts.validation_positives, counts.validation_negatives) > 0 as has_validation
    from counts
    left join {{ ref('int_safety_text__training_sets') }} as training_sets on counts.label = training_sets.label
    left join vocabularies on counts.label = vocabularies.label
)

select
    label,
    document_type,
    case when skip_reason is not null then 'skipped' when has_validation then 'ready' else 'uncalibrated' end as status,
    case
        when skip_reason is not null then skip_reason
        when not has_validation
            then 'Scored, but not predicted: validation needs a positive and a negative report to set a cut-off.'
    end as reason,
    train_positives,
    train_negatives,
    validation_positives,
    validation_negatives,
    test_positives,
    test_negatives,
    n_terms,
    training_set_id,
    validation_set_id
from described
