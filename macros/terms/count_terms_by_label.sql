{#- (label, term, positives_with, negatives_with) for every label, in one pass over the text.
    A term seen for fewer than `min_people` people is left out.

    documents: (document_type, document_id, person_id, group_id, tokens)
    answers:   (group_id, is_repeat, label, is_positive), what all documents of a group share -#}
{% macro count_terms_by_label(documents, answers, max_words, min_people) %}
    {#- Groups that answer the same labels are added up before they are spread over those labels,
        and positives are few. So the work does not grow with groups times labels. #}
    with label_sets as (
        select group_id, is_repeat, -1 - bit_xor({{ safety_text.fast_hash('label') }}) as label_set_id
        from {{ answers }}
        group by group_id, is_repeat
    ),

    buckets as (
        select group_id, label_set_id as bucket_id, is_repeat from label_sets
        union all
        select distinct group_id, group_id as bucket_id, is_repeat from {{ answers }} where is_positive
    ),

    bucket_labels as (
        select distinct label_set_id as bucket_id, label, false as holds_positives
        from {{ answers }}
        inner join label_sets using (group_id)
        union all
        select group_id as bucket_id, label, true as holds_positives from {{ answers }} where is_positive
    ),

    group_counts as (
        {{ safety_text.count_terms(documents, max_words, min_people) }}
    ),

    bucket_counts as (
        select
            term,
            bucket_id,
            cast(sum(n_documents) as bigint) as n_documents,
            cast(sum(case when is_repeat then 0 else n_documents end) as bigint) as n_first
        from group_counts
        inner join buckets using (group_id)
        group by term, bucket_id
    ),

    label_counts as {% call safety_text.compute_once() %}
        select
            label,
            term,
            cast(sum(case when holds_positives then n_documents else 0 end) as bigint) as positives_with,
            cast(sum(case when holds_positives then 0 else n_documents end) as bigint) as n_with,
            sum(case when holds_positives then 0 else n_first end) < {{ min_people }} as is_doubtful
        from bucket_counts
        inner join bucket_labels using (bucket_id)
        group by label, term
        having n_with >= {{ min_people }}
    {%- endcall %},

    {#- People are counted only for the terms whose lower bound falls short. #}
    recounted_documents as (
        select label_set_id, {{ safety_text.person_key("document_type || ' ' || document_id") }} as person, tokens
        from {{ documents }}
        inner join label_sets using (group_id)
        where exists (select 1 from label_sets where is_repeat)
    ),

    rare_terms as (
        select label, term
        from ({{ safety_text.ngrams('recounted_documents', ['label_set_id', 'person'], max_words) }}) as written
        inner join bucket_labels on written.label_set_id = bucket_labels.bucket_id
        where term in (select term from label_counts where is_doubtful)
        group by label, term
        having count(distinct person) < {{ min_people }}
    )

    select label, term, positives_with, n_with - positives_with as negatives_with
    from label_counts
    anti join rare_terms using (label, term)
{%- endmacro %}
