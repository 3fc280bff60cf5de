{#- The columns of safety_text__term_scores, for any text and any yes/no condition: one row per
    term. A row whose condition is NULL is left out. `id` must be unique, and every argument after
    `relation` up to `person` is a SQL expression. -#}
{% macro term_scores(relation, id, text, condition, person='null', max_words=none, min_reports=none) %}
    {%- set keep = ['document_type', 'document_id', 'person_id', 'group_id'] %}
    with own_rows as (
        select
            'own' as document_type,
            cast({{ id }} as string) as document_id,
            cast({{ person }} as string) as person_id,
            cast({{ text }} as string) as text,
            cast({{ condition }} as boolean) as is_positive
        from {{ relation }}
    ),

    answered as (
        select * from own_rows where is_positive is not null and trim(text) <> ''
    ),

    grouped as (
        select *, cast(2 * cast(is_positive as integer) + cast(is_repeat as integer) as bigint) as group_id
        from ({{ safety_text.mark_repeats('answered') }}) as marked
    ),

    group_answers as {% call safety_text.compute_once() %}
        select group_id, is_repeat, 'own' as label, is_positive, count(*) as n_documents
        from grouped
        group by group_id, is_repeat, is_positive
    {%- endcall %},

    class_sizes as (
        select
            label,
            cast(sum(case when is_positive then n_documents end) as bigint) as n_positive,
            cast(sum(case when not is_positive then n_documents end) as bigint) as n_negative
        from group_answers
        group by label
        having n_positive > 0 and n_negative > 0
    ),

    own_tokens as {% call safety_text.compute_once() %}
        {{ safety_text.tokenise('grouped', keep) }}
    {%- endcall %},

    own_counts as {% call safety_text.compute_once() %}
        {{ safety_text.count_terms_by_label(
            'own_tokens', 'group_answers', max_words or safety_text.setting('max_ngram_words'), min_reports or safety_text.setting('min_reports')
        ) }}
    {%- endcall %}

    select
        term, n_words, positives_with, positives_without, negatives_with, negatives_without, chi_square, p_value, q_value,
        chi_square_rank, direction, relative_risk, relative_risk_low, relative_risk_high, term_score
    from ({{ safety_text.term_statistics('own_counts', 'class_sizes', safety_text.setting('zero_reversed_scores')) }}) as scored
{%- endmacro %}
