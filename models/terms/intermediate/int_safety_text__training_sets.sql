-- One row per label: the size of its train rows, and an id that changes when its terms would.
{{ config(enabled=safety_text.has_documents()) }}

select
    label,
    cast(sum(case when is_positive then n_documents else 0 end) as bigint) as n_positive,
    cast(sum(case when is_positive then 0 else n_documents end) as bigint) as n_negative,
    left(md5(concat_ws(
        '|',
        label,
        {{ safety_text.term_rules() }},
        {{ safety_text.fingerprint('case when is_positive then hash_sum end') }},
        {{ safety_text.fingerprint('case when not is_positive then hash_sum end') }}
    )), 16) as training_set_id
from {{ ref('int_safety_text__answer_groups') }}
group by label
