{% macro is_japanese() %}
    {{ return(safety_text.setting('japanese') is true) }}
{% endmacro %}


{#- Whether the text matches a pattern in which J stands for the Japanese letters of a class.
    ASCII text pays for no regex. -#}
{% macro matches_japanese(text, pattern='[J]') -%}
    case
        when {{ safety_text.is_ascii(text) }} then false
        else {{ safety_text.regex_matches(text, pattern | replace('J', '\\p{Han}\\p{Hiragana}\\p{Katakana}ー')) }}
    end
{%- endmacro %}


{#- Staging's checks on a `text` column. While Japanese is off, an English text may hold a name in
    kanji, but no long run, no grammar, nothing joined to a Latin word, and not Japanese alone. -#}
{% macro unsegmented_checks() %}
    {% set unsegmented = '[J]{5}|[\\p{Hiragana}A-Za-z][J]|[J][\\p{Hiragana}A-Za-z]|^[^A-Za-zJ]*[J][^A-Za-z]*$' %}
    {{ return([] if safety_text.is_japanese() else [(
        safety_text.matches_japanese('text', unsegmented),
        'japanese_is_off: install dbt-safety-text[ja] and set safety_text__japanese'
    )]) }}
{% endmacro %}


{#- Part of every id that depends on how words are cut. NULL while Japanese is off. -#}
{% macro segmenter_id() -%}
    {%- if safety_text.is_japanese() -%}
        (select min(segmenter_id) from {{ ref('safety_text', 'int_safety_text__segmenter') }})
    {%- else -%}
        cast(null as string)
    {%- endif -%}
{%- endmacro %}


{% macro delete_stale_segments() %}
    {{- safety_text.delete_stale_rows({
        'int_safety_text__documents': safety_text.text_key(),
        'int_safety_text__segmenter': ['segmenter_id'],
    }) }}
{% endmacro %}


{#- A post-hook. A new dictionary changes a document's tokens though its key stays. -#}
{% macro delete_recut_tokens() %}
    {%- if safety_text.is_japanese() %}
        {%- set japanese_tokens = ref('safety_text', 'int_safety_text__japanese_tokens') %}
        {%- if execute and is_incremental() %}
            {%- set key = ['document_type', 'document_id'] %}
            {{- safety_text.keep_rows(this, '(not %s or %s)' % (
                safety_text.has_key('stored', japanese_tokens, key), safety_text.has_key('stored', japanese_tokens, key + ['tokens'])
            )) }}
        {%- endif %}
    {%- endif %}
{% endmacro %}


{#- Adds `is_noun` and `noun_score` to scored terms, whose documents are given as to
    count_terms_by_label. A Japanese word is a noun if it is one in half the documents that hold it.
    As in the error-score paper, no other Japanese word has a score. -#}
{% macro score_nouns(terms, documents, answers) %}
    {%- if not safety_text.is_japanese() %}
    select *, cast(null as boolean) as is_noun, term_score as noun_score from {{ terms }}
    {%- else %}
    with words as (
        select group_id, {{ safety_text.explode(safety_text.split('non_nouns', ' ')) }} as term
        from {{ ref('safety_text', 'int_safety_text__segments') }} as segments
        inner join {{ documents }} as documents using (document_type, document_id)
    ),

    non_nouns as (
        select label, term, sum(group_counts.n_documents) as n_documents
        from (select group_id, term, count(*) as n_documents from words group by group_id, term) as group_counts
        inner join {{ answers }} using (group_id)
        group by label, term
    ),

    tagged as (
        select
            terms.*,
            case
                when terms.n_words = 1 and {{ safety_text.matches_japanese('terms.term') }}
                    then 2 * coalesce(non_nouns.n_documents, 0) <= terms.positives_with + terms.negatives_with
            end as is_noun
        from {{ terms }} as terms
        left join non_nouns on terms.label = non_nouns.label and terms.term = non_nouns.term
    )

    select *, case when coalesce(is_noun, true) then term_score end as noun_score from tagged
    {%- endif %}
{%- endmacro %}
