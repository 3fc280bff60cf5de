-- One row per input row that was left out, with the reason. Rows in = rows used + rows here.

{% set inputs = safety_text.inputs() %}

with faulty as {% call safety_text.compute_once() %}
    {% for name, contract in inputs.items() if safety_text.has_input(name) %}
        select
            '{{ name }}' as input,
            {{ contract.id }} as row_id,
            {{ 'label' if 'label' in contract.required else 'null' }} as label,
            exclusion_reason as reason
        from {{ ref('stg_safety_text__' ~ name) }}
        where exclusion_reason is not null
        union all
    {% endfor %}
    select 'report_labels' as input, report_id as row_id, label, exclusion_reason as reason
    from {{ ref('int_safety_text__repeated_labels') }}
    where exclusion_reason is not null and report_id in ({{ safety_text.usable_ids('reports') }})
{% endcall %},

excluded as (
    select * from faulty
    {% for name, contract in inputs.items() if safety_text.has_input(name) and contract.parent and safety_text.has_input(contract.parent) %}
        {% set key = inputs[contract.parent].id %}
        union all
        select
            '{{ name }}' as input,
            given.{{ contract.id }} as row_id,
            {{ 'given.label' if 'label' in contract.required else 'null' }} as label,
            case when parents.row_id is null then 'unknown_' else 'excluded_' end || '{{ contract.parent[:-1] }}' as reason
        from {{ safety_text.usable(name) }} as given
        anti join ({{ safety_text.usable_ids(contract.parent) }}) as used using ({{ key }})
        left join (select distinct row_id from faulty where input = '{{ contract.parent }}') as parents on given.{{ key }} = parents.row_id
    {% endfor %}
    {% if safety_text.has_input('outside_scores') %}
        union all
        select 'outside_scores' as input, document_id as row_id, label, 'unknown_report' as reason
        from {{ safety_text.usable('outside_scores') }} as given
        anti join ({{ safety_text.usable_ids('reports') }}) as used on given.document_id = used.report_id
        where document_type = 'report'
    {% endif %}
    {% if safety_text.has_spans() %}
        union all
        select 'note_spans' as input, note_id as row_id, null as label, 'span_past_the_end' as reason
        from {{ safety_text.usable('note_spans') }} as given
        inner join {{ ref('int_safety_text__note_keys') }} as notes using (note_id)
        where given.end_char > notes.n_chars
    {% endif %}
),

{% set is_id = '^' ~ safety_text.id_pattern() ~ '$' %}

shown as (
    select
        input,
        case
            when {{ safety_text.regex_matches('row_id', is_id) }} or (input in ('units', 'keywords') and length(row_id) <= 64) then row_id
        end as row_id,
        case when {{ safety_text.regex_matches('excluded.label', is_id) }} or known.label is not null then excluded.label end as label,
        reason
    from excluded
    left join (select distinct label from {{ safety_text.usable('report_labels') }} as given) as known on excluded.label = known.label
)

select *, cast(row_number() over (partition by input, row_id, label, reason order by reason) as bigint) as copy_number
from shown
