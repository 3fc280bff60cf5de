-- One row per curve and band of scores: all that the bootstrap needs. With up to 300 positives,
-- each has a band of its own and nothing is lost; with more, neighbours share one.
-- Five of each class are the least from which draws say anything.
{{ config(enabled=safety_text.has_documents()) }}

{% set key = safety_text.curve_key() | join(', ') %}

with stepped as (
    select *, ceil(positives / 300) as step from {{ ref('int_safety_text__curves') }}
    where least(positives, negatives) >= 5
),

bands as (
    select
        {{ key }},
        cast(
            2 * ceil(true_positives / step)
            - case when n_positive > 0 or (true_positives % step > 0 and true_positives < positives) then 1 else 0 end
            as bigint
        ) as band,
        cast(sum(n_positive) as bigint) as n_positive,
        cast(sum(n_negative) as bigint) as n_negative
    from stepped
    group by 1, 2, 3, 4, 5
)

-- Named by their content, so that a curve that has not changed is not drawn again.
select
    *,
    cast(
        {{ safety_text.sum_of_hashes(safety_text.md5_number("concat_ws(' ', band, n_positive, n_negative)")) }}
        over (partition by {{ key }}) as string
    ) as bands_id
from bands
