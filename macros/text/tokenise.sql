{#- Cuts the `text` column of a relation into `tokens`: lower-case words joined by one space, with
    " . " between sentences. The `keep` columns are carried along.

    One string a document is the cheapest form to store and to split again. The costly steps are
    behind quick tests, so plain ASCII text pays for none of them. -#}
{% macro tokenise(relation, keep) %}
    {%- set keep = keep | join(', ') %}
    with cased as (
        {#- "at 8 a.m. Patient fell": a capital shows that an abbreviation's dot also ends a sentence. #}
        select
            {{ keep }},
            lower({{ safety_text.regex_steps('text', [
                ('\\.([a-z])\\. ([A-Z][a-z])', '.\\1.. \\2'),
                ('pt\\. ([A-Z][a-z])', 'pt.. \\1'),
            ]) }}) as text
        from {{ relation }}
    ),

    without_html as (
        select
            {{ keep }},
            case when contains(text, '<') or contains(text, '&') then {{ safety_text.strip_html('text') }} else text end as text
        from cased
    ),

    folded as (
        select
            {{ keep }},
            case when {{ safety_text.is_ascii('text') }} then text else {{ safety_text.fold_unicode('text') }} end as text
        from without_html
    ),

    lines as (
        select
            {{ keep }},
            case
                when contains(text, chr(10)) or contains(text, chr(13))
                    then {{ safety_text.regex_replace('text', '(?:^|[\\r\\n]+)(?:[ \\t]*\\d{1,2}[.)] )?', ' . ') }}
                else text
            end as text
        from folded
    ),

    {#- replace() is ten times as fast as a regex match, so it takes the commonest marks first. #}
    thinned as (
        select
            {{ keep }},
            replace(replace(replace(replace(replace(text, ', ', ' '), '; ', ' '), '-', ' '), '!', '. '), '?', '. ') as text
        from lines
    ),

    spaced as (
        select {{ keep }}, {{ safety_text.space_tokens('text') }} as text
        from thinned
    )

    select {{ keep }}, {{ safety_text.regex_steps('text', [('  +', ' '), ('^[ .]+', ''), ('[ .]+$', '')]) }} as tokens
    from spaced
{%- endmacro %}


{#- Turns punctuation into spaces, except inside the tokens that need it. The first branch that
    matches wins, and whatever it captures is kept. -#}
{% macro space_tokens(text) %}
    {%- set abbreviation = '\\b(dr|drs|mr|mrs|ms|prof|pt|pts|vs|approx|appt|dept|amt|wt)\\.' %}
    {%- set dotted_letters = '\\b([a-z](?:\\.[a-z]){1,3})\\b\\.?' %}
    {%- set compound = [
        '\\b[a-z0-9]*\\d(?:[.,:/]\\d[a-z0-9]*){1,9}',
        '\\B\\.\\d+',
        '\\b[a-z]{1,2}/[a-z]{1,2}\\b',
        "\\b[a-z]+'[a-z]+",
    ] %}
    {%- set punctuation = '\\x00-\\x1f!-\\-/:-@\\[-`{-\\x7f' %}
    {%- set full_stop = '(\\.)[. ' ~ punctuation ~ ']*' %}
    {%- set branches = [abbreviation, dotted_letters, '(' ~ compound | join('|') ~ ')', full_stop, '[' ~ punctuation ~ ']+'] %}
    {{- safety_text.regex_replace(text, branches | join('|'), ' \\1\\2\\3\\4 ', never_at='\\p{Alnum}{0,30}+ ') }}
{%- endmacro %}
