{#- The paper's cleaning, as an array: lower case, with punctuation and line breaks as spaces, and
    no word of one character. -#}
{% macro note_words(text) -%}
    {%- set lowered = 'lower(' ~ text ~ ')' %}
    {%- set folded -%}
        case when {{ safety_text.is_ascii(text) }} then {{ lowered }} else {{ safety_text.fold_unicode(lowered) }} end
    {%- endset %}
    {#- replace() is quicker than a regex match, so it takes the commonest marks first. #}
    {%- set thinned = "replace(replace(replace(" ~ folded ~ ", '.', ' '), ',', ' '), chr(10), ' ')" %}
    {%- set spaced = safety_text.regex_replace(thinned, '[\\x00-\\x1f!-/:-@\\[-`{-\\x7f]+', ' ') %}
    {{- safety_text.keep_items(safety_text.split(spaced, ' '), 'word', 'length(word) > 1') }}
{%- endmacro %}


{#- The cleaned words with a space before and after each, so that a search finds only whole words. -#}
{% macro padded_note_words(text) -%}
    (' ' || {{ safety_text.join_words(safety_text.note_words(text)) }} || ' ')
{%- endmacro %}
