-- One row per author, period and n-gram that is significant in it.
-- A view, so that the text of a long template's n-grams is stored once.
{{ config(enabled=safety_text.compares_notes(), materialized='view', tags=['phi']) }}

{% for period in ['before', 'after'] %}
    select
        author_id,
        '{{ period }}' as period,
        ngram,
        n_words,
        n_notes_{{ period }} as n_notes,
        total_notes_{{ period }} as total_notes,
        share_{{ period }} as share,
        is_primary_{{ period }} as is_primary
    from {{ ref('safety_text__ngram_changes') }}
    where is_significant_{{ period }} and (n_words <= {{ safety_text.max_constituent_words() }} or is_primary_{{ period }})
    {{ 'union all' if not loop.last }}
{% endfor %}
