{#- (label, term, positives_with, negatives_with) for every label, in one pass over the text.

    documents: (document_type, document_id, person_id, tokens)
    examples:  (document_type, document_id, label, is_positive), a row for each known answer
    labels:    (label), the labels to count

    Documents with the same answers form a group, and terms are counted by group, so more labels
    add no work on the text. A term seen for fewer than `min_people` people is left out. -#}
{% macro count_terms_by_label(documents, examples, labels, max_words, min_people) %}
    with label_codes as (
        select label, {{ safety_text.md5_number('label') }} as code from {{ labels }}
    ),

    answer_sets as (
        select
            document_type,
            document_id,
            bit_xor(code) as answered_set,
            bit_xor(case when is_positive then code else 0 end) as positive_set
        from {{ examples }}
        inner join label_codes using (label)
        group by document_type, document_id
    ),

    {#- Counting only each person's first document gives a cheap lower bound on people. #}
    first_documents as (
        select document_type, person_id, min(document_id) as first_document_id
        from {{ documents }}
        inner join answer_sets using (document_type, document_id)
        where person_id is not null
        group by document_type, person_id
    ),

    members as (
        select
            document_type,
            document_id,
            answered_set,
            positive_set,
            coalesce(document_id = first_document_id, true) as is_first
        from {{ documents }}
        inner join answer_sets using (document_type, document_id)
        left join first_documents using (document_type, person_id)
    ),

    answer_groups as (
        select
            cast(row_number() over (order by answered_set, positive_set, is_first, document_type) as integer) as group_id,
            answered_set,
            positive_set,
            is_first,
            document_type,
            min(document_id) as document_id
        from members
        group by answered_set, positive_set, is_first, document_type
    ),

    group_answers as (
        select group_id, answered_set, label, is_positive
        from answer_groups
        inner join {{ examples }} using (document_type, document_id)
        inner join label_codes using (label)
    ),

    answered_labels as (
        select distinct answered_set, label from group_answers
    ),

    grouped_documents as (
        select document_type, members.document_id, person_id, group_id, answered_set, tokens
        from members
        inner join answer_groups using (answered_set, positive_set, is_first, document_type)
        inner join {{ documents }} as texts using (document_type)
        where texts.document_id = members.document_id
    ),

    term_counts as (
        select * from ({{ safety_text.count_terms('grouped_documents', max_words) }}) as counted
        where {{ safety_text.compute_once() }}
    ),

    common_counts as (
        select term, group_id, cast(sum(n_documents) as bigint) as n_documents
        from term_counts
        where term in (select term from term_counts group by term having sum(n_documents) >= {{ min_people }})
        group by term, group_id
    ),

    answered_counts as (
        select
            term,
            answered_set,
            sum(n_documents) as n_with,
            sum(case when is_first then n_documents else 0 end) as n_first
        from common_counts
        inner join answer_groups using (group_id)
        group by term, answered_set
    ),

    {#- Positives are few, so a group is spread over those labels alone. #}
    label_counts as (
        select label, term, sum(n_with) as n_with, sum(n_first) as n_first, sum(n_positive) as positives_with
        from (
            select label, term, n_with, n_first, 0 as n_positive
            from answered_counts
            inner join answered_labels using (answered_set)
            union all
            select label, term, 0 as n_with, 0 as n_first, n_documents as n_positive
            from common_counts
            inner join group_answers using (group_id)
            where is_positive
        ) as parts
        group by label, term
        having sum(n_with) >= {{ min_people }} and {{ safety_text.compute_once() }}
    ),

    doubtful_terms as (
        select distinct term from label_counts where n_first < {{ min_people }}
    ),

    recounted_documents as (
        select answered_set, coalesce('person ' || person_id, document_type || ' ' || document_id) as person, tokens
        from grouped_documents
        where exists (select 1 from doubtful_terms)
    ),

    rare_terms as (
        select label, term
        from ({{ safety_text.ngrams('recounted_documents', ['answered_set', 'person'], max_words) }}) as written
        inner join doubtful_terms using (term)
        inner join answered_labels using (answered_set)
        group by label, term
        having count(distinct person) < {{ min_people }}
    )

    select
        label,
        term,
        cast(positives_with as bigint) as positives_with,
        cast(n_with - positives_with as bigint) as negatives_with
    from label_counts
    where not exists (
        select 1 from rare_terms where rare_terms.label = label_counts.label and rare_terms.term = label_counts.term
    )
{%- endmacro %}
