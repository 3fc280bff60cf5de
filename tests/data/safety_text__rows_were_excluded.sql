-- Warns when input rows were left out. safety_text__exclusions lists them with their reasons.
-- A label that a later one replaced is no fault.
{{ config(severity='warn') }}

select reason from {{ ref('safety_text__exclusions') }}
where reason <> 'superseded'
