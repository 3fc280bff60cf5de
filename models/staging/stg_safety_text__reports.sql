-- One row per row of the reports input, typed, with the reason if it cannot be used.

{% set unspaced_script = '[\\p{Han}\\p{Hiragana}\\p{Katakana}ー]{8}' %}

{{ safety_text.stage_input('reports', [(
    'case when not ' ~ safety_text.is_ascii('text') ~ ' then ' ~ safety_text.regex_matches('text', unspaced_script) ~ ' end',
    'unsegmented_text'
)]) }}
