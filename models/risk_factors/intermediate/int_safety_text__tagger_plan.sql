-- One row: the tagger that today's spans and settings call for.
{{ config(enabled=safety_text.has_tagger()) }}

{% set settings = safety_text.tagger_defaults() %}
{% if safety_text.setting('tagger_settings') is mapping %}
    {% do settings.update(safety_text.setting('tagger_settings')) %}
{% endif %}

with examples as (
    select notes.split, notes.text_hash, spans.start_char, spans.end_char, spans.category
    from {{ ref('int_safety_text__annotated_notes') }} as notes
    left join {{ ref('int_safety_text__marked_spans') }} as spans on notes.note_id = spans.note_id and spans.is_reference
    where notes.split <> 'test'
),

totals as (
    select
        {{ safety_text.literal(tojson(settings, sort_keys=true)) }} as settings,
        count(case when split = 'train' then category end) as train_positives,
        count(case when split = 'validation' then category end) as validation_positives,
        {{ safety_text.fingerprint(safety_text.md5_number(
            "concat_ws('|', split, cast(text_hash as string), cast(start_char as string), cast(end_char as string), category)"
        )) }} as examples_id
    from examples
)

select
    left(md5(concat_ws('|', 'tagger', settings, examples_id)), 16) as model_id,
    'risk_factors' as label,
    'tagger' as method,
    settings,
    train_positives,
    validation_positives,
    case
        when train_positives < {{ safety_text.setting('min_examples') }}
            then 'Train notes hold ' || train_positives || ' spans, and it takes {{ safety_text.setting("min_examples") }}.'
    end as skip_reason
from totals
