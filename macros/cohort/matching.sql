{#- The commonest codes each have a bit in one of these columns; the rest are called rare. More
    words leave fewer rare codes to count, and make every pair dearer to compare. -#}
{% macro mask_columns() %}
    {{ return(['mask_0', 'mask_1', 'mask_2', 'mask_3']) }}
{% endmacro %}


{#- The sign bit stays unused. -#}
{% macro n_common_codes() %}
    {{ return(63 * safety_text.mask_columns() | length) }}
{% endmacro %}


{#- Aggregates that gather the `code_number` of a group's rows, which may repeat. Common codes are
    counted by their bits, so a repeat in their list does no harm. -#}
{% macro code_profile() %}
    {%- for mask in safety_text.mask_columns() %}
    {%- set first = 63 * loop.index0 %}
    bit_or(case when code_number between {{ first }} and {{ first + 62 }} then cast(1 as bigint) << (code_number - {{ first }}) else 0 end) as {{ mask }},
    {%- endfor %}
    array_agg(code_number) filter (where code_number < {{ safety_text.n_common_codes() }}) as common_codes,
    array_distinct(array_agg(code_number) filter (where code_number >= {{ safety_text.n_common_codes() }})) as rare_codes
{%- endmacro %}


{#- The macros below compare a row of `cases` with a row of `controls`. -#}

{% macro is_eligible() -%}
    cases.sex = controls.sex
    and cases.control_age = controls.age
    and cases.elapsed >= controls.eligible_from
    and cases.elapsed < controls.eligible_until
{%- endmacro %}


{% macro shared_common_codes() -%}
    ({% for mask in safety_text.mask_columns() -%}
        cast(bit_count(cases.{{ mask }} & controls.{{ mask }}) as integer){{ ' + ' if not loop.last }}
    {%- endfor %})
{%- endmacro %}


{#- One number that ranks pairs: by shared codes, and then by a hash of the pair. Were the hash the
    control's alone, like cases would all want the same control. -#}
{% macro merit(shared_codes, case_key='cases.case_key', control_key='controls.control_key') -%}
    ({{ shared_codes }} * {{ 2 ** 48 }} + ({{ case_key }} + {{ control_key }}) % {{ 2 ** 48 }})
{%- endmacro %}
