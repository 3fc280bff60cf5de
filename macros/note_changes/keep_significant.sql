{#- The n-grams that are significant for their author in either period, with their counts in both.

    places: (author_number, ngram_key, block, note_bits, example), and the `keep` columns, which
    the key decides. A row says that some notes of one block hold the n-gram. Sets of notes are
    bits, so that repeats within a note cost no `distinct`. -#}
{% macro keep_significant(places, keep=[]) %}
    {%- set notes = ref('safety_text', 'int_safety_text__compared_notes') %}
    {%- set ngram = (['author_number', 'ngram_key'] + keep) | join(', ') %}
    with holders as {% call safety_text.compute_once() %}
        select {{ ngram }}, block, bit_or(note_bits) as note_bits, min(example) as example
        from {{ places }}
        group by {{ ngram }}, block
    {% endcall %},

    limits as (
        select
            author_number,
            {%- for period in ['before', 'after'] %}
            max(case when period = '{{ period }}' then min_notes end) as min_notes_{{ period }},
            max(case when period = '{{ period }}' then few_peoples_notes end) as few_peoples_notes_{{ period }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ notes }}
        group by author_number
    ),

    counts as (
        select
            {{ ngram }},
            cast(sum(bit_count(note_bits) * (1 - block % 2)) as bigint) as n_notes_before,
            cast(sum(bit_count(note_bits) * (block % 2)) as bigint) as n_notes_after,
            min(example) as example
        from holders
        group by {{ ngram }}
    ),

    frequent as {% call safety_text.compute_once() %}
        select * from counts
        inner join limits using (author_number)
        where n_notes_before >= min_notes_before or n_notes_after >= min_notes_after
    {% endcall %},

    {#- People are counted only where too few of them could account for all the notes. #}
    doubtful as (
        select author_number, ngram_key from frequent
        where n_notes_before between min_notes_before and few_peoples_notes_before
            or n_notes_after between min_notes_after and few_peoples_notes_after
    ),

    people_counts as (
        select
            author_number,
            ngram_key,
            count(distinct case when block % 2 = 0 then person_key end) as n_people_before,
            count(distinct case when block % 2 = 1 then person_key end) as n_people_after
        from (select * from holders semi join doubtful using (author_number, ngram_key)) as doubtful_holders
        inner join (
            select author_number, block, person_key, bit_or(note_bit) as person_bits from {{ notes }}
            group by author_number, block, person_key
        ) as people using (author_number, block)
        where (note_bits & person_bits) <> 0
        group by author_number, ngram_key
    ),

    judged as (
        select
            {{ ngram }},
            example,
            {%- for period in ['before', 'after'] %}
            n_notes_{{ period }},
            n_notes_{{ period }} >= min_notes_{{ period }}
                and coalesce(n_people_{{ period }} >= {{ safety_text.setting('min_reports') }}, true) as is_significant_{{ period }}{{ ',' if not loop.last }}
            {%- endfor %}
        from frequent
        left join people_counts using (author_number, ngram_key)
    )

    select * from judged where is_significant_before or is_significant_after
{%- endmacro %}
