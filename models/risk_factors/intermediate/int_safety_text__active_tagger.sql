-- One row for the tagger in use, or none.
{{ config(enabled=safety_text.has_tagger(), materialized='view') }}

select model_id
from {{ ref('safety_text__taggers') }}
where status = 'active'
