-- One row per label and word or phrase that draws high attention in likely reports.
-- Attention is z-scored within each report, and high is over 1. A phrase is a run of high words.
{{ config(enabled=safety_text.has_documents()) }}

with likely as (
    select report_id, label, {{ safety_text.person_key("'report ' || report_id") }} as person
    from {{ ref('safety_text__predictions') }} as predictions
    inner join {{ ref('int_safety_text__documents') }} as documents
        on documents.document_type = 'report' and predictions.report_id = documents.document_id
    where predictions.probability > 0.8
),

z_scored as (
    select
        *,
        (attention - avg(attention) over report) / nullif(stddev_pop(attention) over report, 0) as z_score
    from {{ ref('safety_text__attention_weights') }}
    inner join likely using (report_id, label)
    window report as (partition by report_id, label)
),

high as {% call safety_text.compute_once() %}
    select
        *,
        {% for step in [1, 2] %}
            case when lead(word_position, {{ step }}) over sentence = word_position + {{ step }} then lead(word, {{ step }}) over sentence end as word_{{ step + 1 }},
            lead(z_score, {{ step }}) over sentence as z_score_{{ step + 1 }},
        {% endfor %}
        word as word_1
    from z_scored
    -- A report of two words has z-scores of exactly 1, which rounding must not decide.
    where z_score > 1.0001
    window sentence as (partition by report_id, label, sentence_number order by word_position)
{% endcall %},

{% set sums = ['z_score', 'z_score + z_score_2', 'z_score + z_score_2 + z_score_3'] %}
uses as (
    {% for text in safety_text.ngram_texts(3) %}
        select label, report_id, person, {{ text }} as term, ({{ sums[loop.index0] }}) / {{ loop.index }} as z_score from high
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

terms as {% call safety_text.compute_once() %}
    select label, term, count(distinct report_id) as n_reports, avg(z_score) as mean_z_score
    from uses
    where term is not null
    group by label, term
    having count(distinct person) >= {{ safety_text.setting('min_reports') }}
{% endcall %},

term_tokens as (
    select distinct term, term as tokens from terms
),

keyword_list as (
    select label, keyword from {{ safety_text.usable('keywords') }} as given
),

listed as (
    select distinct label, term from ({{ safety_text.find_phrases('term_tokens', ['term'], 'keyword_list') }}) as found
)

select
    terms.label,
    terms.term,
    {{ safety_text.n_words('terms.term') }} as n_words,
    terms.n_reports,
    terms.mean_z_score,
    listed.term is null as is_missing_from_keywords
from terms
left join listed on terms.label = listed.label and terms.term = listed.term
