{#- Removes HTML from lower-case text. Only known tags and entities go, so that "bp <90 and
    hr >120" loses nothing. A block tag becomes a line break, which ends the sentence. -#}
{% macro strip_html(text) %}
    {%- set attributes = '(?:\\s+[a-z:-]+=(?:"[^"<>]*"|\'[^\'<>]*\'|[^\\s<>"\']+)){0,20}\\s*/?>' %}
    {%- set block = '</?(?:p|br|div|li|ul|ol|h[1-6]|table|thead|tbody|tr|td|th|blockquote|pre|html|body|o:p)' %}
    {%- set inline = '</?(?:a|b|i|u|s|em|strong|span|font|sub|sup|small|mark|code|img|hr)' %}
    {%- set steps = [
        (block ~ attributes, '\n'),
        ('&(?:apos|rsquo|#0?39|#x27|#8217|#x2019);', "'"),
        ('&([a-z])(?:acute|grave|uml|circ|tilde|cedil|ring|slash);', '\\1'),
        (inline ~ attributes ~ '|&(?:nbsp|amp|[lg][te]|quot|[lr]dquo|lsquo|[mn]dash|deg|bull|hellip|#\\d+|#x[0-9a-f]+);', ' '),
    ] %}
    {{- safety_text.regex_steps(text, steps) }}
{%- endmacro %}
