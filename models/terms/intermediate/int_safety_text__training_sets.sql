-- One row per label: the size of its train rows, and an id that changes when its terms would.

with train_rows as (
    select
        label,
        is_positive,
        -- Who a text is about decides which terms clear the privacy floor.
        (text_hash + coalesce({{ safety_text.md5_number('person_id') }} % (text_hash + 1), 0)) as row_hash
    from {{ ref('int_safety_text__answers') }}
    where split = 'train'
)

select
    label,
    count(case when is_positive then 1 end) as n_positive,
    count(case when not is_positive then 1 end) as n_negative,
    left(md5(concat_ws(
        '|',
        label,
        {{ safety_text.literal(tojson(safety_text.term_settings(), sort_keys=true)) }},
        {{ safety_text.fingerprint('case when is_positive then row_hash end') }},
        {{ safety_text.fingerprint('case when not is_positive then row_hash end') }}
    )), 16) as training_set_id
from train_rows
group by label
