-- One row per label, fold and term, counted without that fold, so that no fold helps to score itself.
{{ config(enabled=safety_text.has_documents() and safety_text.setting('cross_validation_folds') != 1) }}

with documents as (
    select document_type, document_id, person_id, group_id as whole_group_id, {{ safety_text.fold() }} as fold, texts.tokens
    from {{ ref('int_safety_text__train_documents') }}
    inner join {{ ref('int_safety_text__term_tokens') }} as texts using (document_type, document_id)
),

fold_documents as {% call safety_text.compute_once() %}
    select *, {{ safety_text.fast_hash("concat_ws(' ', whole_group_id, fold)") }} as group_id from documents
{% endcall %},

fold_groups as (
    select group_id, whole_group_id, fold, count(*) as n_documents from fold_documents
    group by group_id, whole_group_id, fold
),

-- Each label without each fold is a label of its own, so one pass counts them all.
fold_answers as {% call safety_text.compute_once() %}
    select fold_groups.group_id, answers.is_repeat, folds.fold || ' ' || answers.label as label, answers.is_positive, fold_groups.n_documents
    from fold_groups
    inner join {{ ref('int_safety_text__answer_groups') }} as answers on fold_groups.whole_group_id = answers.group_id
    inner join (select distinct fold from fold_groups) as folds on fold_groups.fold <> folds.fold
{% endcall %},

fold_labels as (
    select
        label,
        sum(case when is_positive then n_documents else 0 end) as n_positive,
        sum(case when is_positive then 0 else n_documents end) as n_negative
    from fold_answers
    group by label
    having n_positive > 0 and n_negative > 0
),

counts as {% call safety_text.compute_once() %}
    {{ safety_text.count_terms_by_label(
        'fold_documents', 'fold_answers', safety_text.setting('max_ngram_words'), safety_text.setting('min_reports')
    ) }}
{% endcall %},

scored as {% call safety_text.compute_once() %}
    {{ safety_text.term_statistics('counts', 'fold_labels', safety_text.setting('zero_reversed_scores')) }}
{% endcall %}

select
    substring(label, instr(label, ' ') + 1) as label,
    cast(split_part(label, ' ', 1) as integer) as fold,
    term,
    positives_with,
    negatives_with,
    term_score,
    rich_place
from ({{ safety_text.learner_terms('scored', 'term') }}) as fold_terms
