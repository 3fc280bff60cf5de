{#- One row for each place where a keyword is written, with up to `words` words of its sentence on
    each side. `keywords` is one or a list, as in the keywords input. The result is narrative. -#}
{% macro keyword_in_context(relation, id, text, keywords, words=8) %}
    with own_texts as (
        select {{ id }} as id, cast({{ text }} as string) as text from {{ relation }}
    ),

    own_tokens as {% call safety_text.compute_once() %}
        {{ safety_text.tokenise('own_texts', ['id']) }}
    {%- endcall %},

    own_keywords as (
        select 'own' as label, cast(null as string) as keyword where false
        {%- for keyword in ([keywords] if keywords is string else keywords) %}
        union all
        select 'own' as label, {{ safety_text.literal(keyword) }} as keyword
        {%- endfor %}
    ),

    own_hits as (
        select
            hits.*,
            hits.last_word - hits.first_word + 1 as n_words,
            {{ safety_text.split("replace(own_tokens.tokens, ' . ', ' ')", ' ') }} as document_words,
            {{ safety_text.split(safety_text.item_at(safety_text.split('own_tokens.tokens', ' . '), 'hits.sentence_number - 1'), ' ') }} as sentence_words
        from ({{ safety_text.find_phrases('own_tokens', ['id'], 'own_keywords') }}) as hits
        inner join own_tokens on hits.id = own_tokens.id
    )

    select
        id,
        keyword,
        sentence_number,
        word_number,
        {{ safety_text.joined_slice('sentence_words', 'greatest(word_number - 1 - %d, 0)' % words, 'least(word_number - 1, %d)' % words) }} as words_before,
        {{ safety_text.joined_slice('document_words', 'first_word', 'n_words') }} as words_matched,
        {{ safety_text.joined_slice('sentence_words', 'word_number - 1 + n_words', words) }} as words_after,
        is_negated,
        is_history
    from own_hits
{%- endmacro %}
