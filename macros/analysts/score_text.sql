{#- The relative_risk score of any text: one row per `id`. The term scores are those of a `label` in
    safety_text__term_scores, or a relation that holds the result of the term_scores macro. -#}
{% macro score_text(relation, id, text, label=none, term_scores=none) %}
    {%- if (label is none) == (term_scores is none) %}
        {%- do safety_text.stop('score_text needs its term scores; give either label or term_scores.') %}
    {%- elif execute and label is not none and safety_text.setting('stemming') %}
        {%- do safety_text.stop('score_text cannot stem words; turn safety_text__stemming off, or give it term_scores from the term_scores macro.') %}
    {%- endif %}
    with own_texts as (
        select {{ id }} as id, cast({{ text }} as string) as text from {{ relation }}
    ),

    own_tokens as {% call safety_text.compute_once() %}
        {{ safety_text.tokenise('own_texts', ['id']) }}
    {%- endcall %},

    own_words as (
        select id, {{ safety_text.explode('array_distinct(' ~ safety_text.split('tokens', ' ') ~ ')') }} as word from own_tokens
    ),

    own_word_scores as (
        select term as word, term_score
        {%- if label is none %}
        from {{ term_scores }}
        where n_words = 1
        {%- else %}
        from {{ ref('safety_text', 'safety_text__term_scores') }}
        where n_words = 1 and label = {{ safety_text.literal(label) }}
        {%- endif %}
    )

    {#- A text with no known word leans neither way. With no term scores at all, as under a misspelt
        label, nothing can be said. #}
    select
        own_texts.id,
        coalesce(means.score, case when exists (select 1 from own_word_scores) then 0 end) as score,
        coalesce(means.n_known_words, 0) as n_known_words
    from own_texts
    left join ({{ safety_text.mean_term_score('own_words', ['id'], 'own_word_scores') }}) as means on own_texts.id = means.id
{%- endmacro %}
