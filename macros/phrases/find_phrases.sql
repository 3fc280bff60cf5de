{#- One row for each place where a keyword is written in a document.

    `documents` has the `key` columns, which identify a row, and `tokens`; or raw `text`, with
    from_text=true. `keywords` has `label` and `keyword`. A keyword is a word or a phrase, cut by
    the documents' tokeniser, in which a star stands for any part of one word: allerg*, *cillin.

    The result has the key, label, keyword, is_negated, is_history, and where the hit is:
    sentence_number and word_number as in safety_text__tokens, and first_word and last_word, which
    count the document's words from 0.

    Every word is looked up once in a small set of anchors. Only the few that pass carry their
    neighbours on to be compared with whole keywords and with cues. -#}
{% macro find_phrases(documents, key, keywords, from_text=false) %}
    {%- set columns = key | join(', ') %}
    {%- set reach = safety_text.cue_reach() %}
    {%- set max_anchor_place = 7 %}
    {%- set lead_in = reach + max_anchor_place %}
    with phrases as {% call safety_text.compute_once() %}
        {{ safety_text.keyword_patterns(keywords, max_anchor_place) }}
    {%- endcall %},

    {%- if from_text %}

    phrase_documents as {% call safety_text.compute_once() %}
        {{ safety_text.tokenise(documents, key) }}
    {%- endcall %},
    {%- set documents = 'phrase_documents' %}
    {%- endif %}

    vocabulary as (
        select distinct word
        from (select {{ safety_text.explode(safety_text.split('tokens', ' ')) }} as word from {{ documents }}) as written
    ),

    starred as (
        select distinct anchor, split_part(trim(both '%' from anchor), '%', 1) as letters
        from phrases
        where contains(anchor, '%')
    ),

    anchors as {% call safety_text.compute_once() %}
        select anchor as word, anchor from phrases
        where not contains(anchor, '%')
        union
        select /*+ broadcast(starred) */ vocabulary.word, starred.anchor
        from vocabulary
        inner join starred
            on case when contains(vocabulary.word, starred.letters) then vocabulary.word like starred.anchor end
    {%- endcall %},

    places as (
        select {{ columns }}, words, {{ safety_text.explode_indexed('words', 'place', 'word') }}
        from (select {{ columns }}, {{ safety_text.split('tokens', ' ') }} as words from {{ documents }}) as word_lists
    ),

    {#- Sentence ends come along to be counted. The `or` also keeps an engine from turning the
        look-up round and hashing every word. #}
    marks as (
        select
            {{ columns }},
            place,
            word,
            case when word <> '.' then {{ safety_text.joined_slice(
                'words', 'greatest(place - ' ~ lead_in ~ ', 0)', 'least(place, ' ~ lead_in ~ ') + (select max(n_words) from phrases) + ' ~ reach
            ) }} end as passage
        from places
        where word = '.' or word in (select /*+ broadcast(anchors) */ anchors.word from anchors)
    ),

    counted as (
        select
            *,
            count(case when word = '.' then 1 end) over so_far as n_ends,
            coalesce(max(case when word = '.' then place end) over so_far, -1) as last_end
        from marks
        window so_far as (partition by {{ columns }} order by place rows unbounded preceding)
    ),

    candidates as (
        select /*+ broadcast(anchors, phrases) */
            {% for column in key %}counted.{{ column }}, {% endfor %}
            phrases.label,
            phrases.keyword,
            phrases.pattern,
            phrases.n_words,
            phrases.n_breaks,
            counted.n_ends,
            counted.last_end,
            counted.place - phrases.anchor_place as place,
            {{ safety_text.split('counted.passage', ' ') }} as words,
            greatest(least(counted.place, {{ lead_in }}) - phrases.anchor_place, 0) as opening
        from counted
        inner join anchors on counted.word = anchors.word
        inner join phrases on anchors.anchor = phrases.anchor
        where counted.place - phrases.anchor_place > counted.last_end
    ),

    compared as (
        select *, {{ safety_text.joined_slice('words', 'opening', 'n_words') }} as phrase
        from candidates
    ),

    {#- With as many spaces on both sides, no star can stand for more than part of a word. #}
    hits as (
        select
            *,
            ' ' || {{ safety_text.joined_slice('words', 'greatest(opening - ' ~ reach ~ ', 0)', 'least(opening, ' ~ reach ~ ')') }} || ' ' as words_before,
            ' ' || {{ safety_text.joined_slice('words', 'opening + n_words', reach) }} || ' . ' as words_after
        from compared
        where
            case when contains(pattern, '%') then phrase like pattern else phrase = pattern end
            and {{ safety_text.n_sentence_ends('phrase') }} = n_breaks
    )

    select
        {{ columns }},
        label,
        keyword,
        cast(n_ends + 1 as integer) as sentence_number,
        cast(place - last_end as integer) as word_number,
        cast(place - n_ends as integer) as first_word,
        cast(place - n_ends + n_words - n_breaks - 1 as integer) as last_word,
        {{ safety_text.is_negated('words_before', 'words_after') }} as is_negated,
        {{ safety_text.is_history('words_before', 'words_after') }} as is_history
    from hits
{%- endmacro %}


{% macro n_sentence_ends(tokens) -%}
    (length({{ tokens }}) + 1 - length(replace({{ tokens }} || ' ', ' . ', '  ')))
{%- endmacro %}
