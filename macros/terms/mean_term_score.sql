{#- The mean term score of each document that has a known word.

    words:       (`key`, word), each word once in a document
    word_scores: (`sets`, word, term_score), where `sets` tell several sets of scores apart -#}
{% macro mean_term_score(words, key, word_scores, sets=[]) %}
    select
        {{ (key + sets) | join(', ') }},
        {{ safety_text.from_exact('sum(term_score)') }} / count(*) as score,
        count(*) as n_known_words
    from {{ words }}
    inner join (
        select {{ (sets + ['word']) | join(', ') }}, {{ safety_text.to_exact('term_score') }} as term_score from {{ word_scores }}
    ) as exact_scores using (word)
    group by {{ (key + sets) | join(', ') }}
{%- endmacro %}
