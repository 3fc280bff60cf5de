-- One row per label, method, slice and metric, with a 95% interval.
{{ config(enabled=safety_text.has_documents()) }}

select label, method, split, slice_type, slice, metric, value, low, high, n_positive, n_negative, model_id
from {{ ref('int_safety_text__measures') }}
where slice_type <> ''
