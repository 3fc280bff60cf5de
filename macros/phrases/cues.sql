{#- Cues that negate a phrase or put it in the past, in the manner of NegEx and ConText. The lists
    are model-written, in English.

    `before` and `after` are the tokens on each side of the phrase, with a space at both ends. -#}

{#- How many words on each side the cues need. -#}
{% macro cue_reach() %}
    {{ return(12) }}
{% endmacro %}


{% macro is_negated(before, after) -%}
    {#- These negate a list that follows them. #}
    {%- set wide = 'no|denies|denied|deny|denying|without|w/o|negative for|neg for|free of|free from|absence of|neither|nor|ruled out' %}
    {#- "Not" negates what it stands beside: "not eating, agitated" leaves the agitation. #}
    {%- set narrow = "not|never|\\S+n't" %}
    {%- set filler = 'a|an|any|be|been|being|become|have|has|had|having|to|of|signs?|very|overtly|currently|acutely|actively|physically|verbally'
        ~ '|(?:appear|seem|show|report|feel|exhibit|express|develop|display)(?:s|ed|ing)?|(?:endors|experienc|voic|notic|observ|not)(?:e|es|ed|ing)' %}
    {%- set false_cues = "(?:no|without) (?:change|improvement|relief|increase|decrease|response|effect|success|difficulty|warning|provocation|reason|doubt)"
        ~ "|(?:not|cannot|can't) (?:be |been )?ruled out|or not" %}
    {%- set absent = 'ruled out|not (?:present|seen|noted|observed|found|reported|elicited|evident)' %}
    {%- set verdict = 'denied|absent|negative' %}
    {%- set cue_before = ' (?:(?:' ~ wide ~ ') (?:\\S+ ){0,6}|(?:' ~ narrow ~ ') (?:(?:' ~ filler ~ ') ){0,4}(?:(?:\\S+ ){1,2}or )?|non )$' %}
    {#- A bare verdict must end the sentence: "agitated, denied pain" denies only the pain. #}
    {%- set cue_after = '^ (?:(?:(?:or \\S+ )?(?:is|are|was|were|has been|have been) )(?:' ~ absent ~ '|' ~ verdict ~ ')|free|(?:' ~ absent ~ '|' ~ verdict ~ '|none|no) \\.) ' %}
    {{- safety_text.has_cue(before, after, cue_before, cue_after, false_cues) }}
{%- endmacro %}


{% macro is_history(before, after) -%}
    {%- set cues = 'history|hx|h/o|pmh|pmhx|previous|previously|prior|past|remote|former|formerly' %}
    {%- set false_cues = 'history (?:of present illness|and physical)|(?:hours?|days?|weeks?) (?:history|hx)|prior to'
        ~ '|(?:past|previous|prior) (?:\\S+ )?(?:hours?|days?|nights?|shifts?|weeks?)|now|today|tonight|currently' %}
    {%- set cue_before = ' (?:' ~ cues ~ ') (?:\\S+ ){0,7}$' %}
    {%- set cue_after = '^ (?:(?:history|hx) \\.|(?:[^ .]+ ){0,3}(?:(?:years?|yrs?|months?) ago|in the past \\.|as a child|in childhood)) ' %}
    {{- safety_text.has_cue(before, after, cue_before, cue_after, false_cues) }}
{%- endmacro %}


{#- A cue before the phrase counts only after the last sentence end, turn of the sentence or false cue. -#}
{% macro has_cue(before, after, cue_before, cue_after, false_cues) -%}
    {%- set turns = '\\.|but|however|although|though|yet|except|apart from|aside from|other than|because|due to|until|when|while|after'
        ~ '|then|which|who|still|remains|pt|patient|he|she|they|is|was|c/o|complains|complained|reports|endorses|admits|states'
        ~ '|presents|presented|developed|became|becomes|began|started|continues|positive for' %}
    {%- set clause = safety_text.regex_replace(before, '^.* (?:' ~ turns ~ '|' ~ false_cues ~ ') ', ' ') -%}
    (
        case when {{ safety_text.regex_matches(before, cue_before) }} then {{ safety_text.regex_matches(clause, cue_before) }} else false end
        or {{ safety_text.regex_matches(after, cue_after) }}
    )
{%- endmacro %}
