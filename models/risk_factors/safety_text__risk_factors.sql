-- One row per span of a note that shows a risk factor: the tagger's, or the word list's while
-- there is no tagger.
{{ config(enabled=safety_text.finds_risk_factors()) }}

select
    note_id,
    start_char,
    end_char,
    category,
    is_negated,
    is_history,
    'word_list' as source,
    word_list_id as model_id
from {{ ref('int_safety_text__risk_word_spans') }}
{% if safety_text.has_tagger() %}
    where not exists (select 1 from {{ ref('int_safety_text__active_tagger') }})
    union all
    select
        note_id,
        start_char,
        end_char,
        category,
        false as is_negated,
        null as is_history,
        'tagger' as source,
        model_id
    from {{ ref('int_safety_text__tagger_spans') }}
    where category is not null
{% endif %}
