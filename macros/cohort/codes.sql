{#- R41.82 and r4182 are one code. -#}
{% macro plain_code(code) -%}
    {{ safety_text.regex_replace('upper(' ~ code ~ ')', '[ .]', '') }}
{%- endmacro %}


{#- ICD-10 and icd10 are one system. Codes with none form a system of their own. -#}
{% macro plain_code_system(code_system) -%}
    coalesce({{ safety_text.regex_replace('lower(' ~ code_system ~ ')', '[ ._-]', '') }}, '')
{%- endmacro %}
