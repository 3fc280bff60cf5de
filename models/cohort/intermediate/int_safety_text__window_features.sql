-- One row per wanted window and feature of the structured method, from what was known before its
-- index time. A feature that has no row is 0.
{{ config(enabled=safety_text.has_windows()) }}

with times as (
    select * from {{ ref('int_safety_text__index_times') }}
),

terms as (
    select * from {{ safety_text.replaceable_seed('structured_terms', 'feature, input_column and term') }}
),

code_lists as (
    select
        feature,
        {{ safety_text.plain_code_system('code_system') }} as code_system,
        {{ safety_text.plain_code('code_prefix') }} as code_prefix
    from {{ safety_text.replaceable_seed('structured_codes', 'feature, code_system and code_prefix') }}
),

history as (
    select
        times.document_id,
        times.index_at,
        stays.encounter_id,
        stays.admitted_at,
        stays.discharged_at,
        stays.encounter_id <> times.encounter_id
        and stays.admitted_at >= times.index_at - interval 2 year
        and lower(stays.encounter_type) in (select lower(term) from terms where input_column = 'encounter_type') as is_recent_emergency
    from times
    inner join {{ ref('int_safety_text__stays') }} as stays on times.person_id = stays.person_id
),

-- An undated diagnosis may have been coded after the event, so it counts as recorded at discharge.
listed_diagnoses as {% call safety_text.compute_once() %}
    select distinct history.document_id, history.encounter_id, history.is_recent_emergency, code_lists.feature
    from history
    inner join {{ ref('int_safety_text__stay_codes') }} as codes on history.encounter_id = codes.encounter_id
    inner join code_lists
        on
            left(codes.code, length(code_lists.code_prefix)) = code_lists.code_prefix
            and left(codes.code_system, length(code_lists.code_system)) in (code_lists.code_system, '')
    where coalesce(codes.recorded_at, history.discharged_at) < history.index_at
{% endcall %},

keywords as (
    select feature as label, term as keyword from terms
    where input_column = 'text'
),

keyword_hits as (
    {{ safety_text.find_phrases(ref('int_safety_text__window_texts'), ['document_id'], 'keywords', from_text=true) }}
)

select times.document_id, 'age' as feature, {{ safety_text.age_at('stays.birth_date', 'times.index_at') }} as value
from times
inner join {{ ref('int_safety_text__stays') }} as stays on times.encounter_id = stays.encounter_id
union all
select distinct document_id, feature, 1 as value
from listed_diagnoses
union all
select document_id, 'psychiatric_emergency_visits' as feature, count(*) as value
from listed_diagnoses
where is_recent_emergency and feature = 'psychiatric_diagnosis'
group by document_id
union all
select distinct times.document_id, terms.feature, 1 as value
from times
inner join {{ safety_text.usable('medications') }} as medications
    on times.encounter_id = medications.encounter_id and times.index_at > medications.given_at
inner join terms on terms.input_column = 'drug_class' and contains(lower(medications.drug_class), lower(terms.term))
union all
select distinct document_id, label as feature, 1 as value
from keyword_hits
where not is_negated
