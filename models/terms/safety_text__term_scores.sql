-- One row per label and term. A label is counted again only when its training set changes.
-- noqa: disable=PRS
{{ config(
    enabled=safety_text.has_documents(),
    materialized='incremental',
    post_hook="{{ safety_text.delete_stale_rows({'int_safety_text__training_sets': ['training_set_id']}) }}"
) }}

{% set is_stored = safety_text.setting('stemming') or safety_text.is_japanese() %}
{% set max_words = safety_text.setting('max_ngram_words') %}

with new_labels as (
    select * from {{ ref('int_safety_text__training_sets') }} as training_sets
    where n_positive > 0 and n_negative > 0 and {{ safety_text.is_not_stored('training_sets', ['training_set_id']) }}
),

group_answers as {% call safety_text.compute_once() %}
    select * from {{ ref('int_safety_text__answer_groups') }}
    where label in (select label from new_labels)
{% endcall %},

{% set keep = ['document_type', 'document_id', 'person_id', 'group_id'] %}

-- Plain tokens are quicker to cut than to store, so term scores do not wait for the token table,
-- which also holds every unlabelled report. Stems and Japanese come from Python, and so from tables.
train_texts as (
    select documents.{{ keep | join(', documents.') }}, texts.{{ 'tokens' if is_stored else 'text' }}
    from {{ ref('int_safety_text__term_tokens' if is_stored else 'int_safety_text__texts') }} as texts
    inner join {{ ref('int_safety_text__train_documents') }} as documents using (document_type, document_id)
    where documents.group_id in (select group_id from group_answers)
),

train_tokens as {% call safety_text.compute_once() %}
    {{ 'select * from train_texts' if is_stored else safety_text.tokenise('train_texts', keep) }}
{% endcall %},

counts as {% call safety_text.compute_once() %}
    {{ safety_text.count_terms_by_label('train_tokens', 'group_answers', max_words, safety_text.setting('min_reports')) }}
{% endcall %},

scored as (
    {{ safety_text.term_statistics('counts', 'new_labels', safety_text.setting('zero_reversed_scores'), ['training_set_id']) }}
),

tagged as (
    {{ safety_text.score_nouns('scored', ref('int_safety_text__train_documents'), 'group_answers') }}
),

shown as (
    {{ safety_text.show_stems('tagged', ref('int_safety_text__train_documents'), 'group_answers') }}
)

select
    label,
    shown_term as term,
    stem,
    n_words,
    positives_with,
    positives_without,
    negatives_with,
    negatives_without,
    chi_square,
    p_value,
    q_value,
    chi_square_rank,
    direction,
    relative_risk,
    relative_risk_low,
    relative_risk_high,
    noun_score as term_score,
    training_set_id,
    is_noun
from shown
