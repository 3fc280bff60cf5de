-- One row per input row that was left out, with the reason. Rows in = rows used + rows here.

{% set inputs = safety_text.inputs() %}

with excluded as (
    select 'report_labels' as input, report_id as row_id, label, exclusion_reason as reason
    from {{ ref('int_safety_text__repeated_labels') }}
    where exclusion_reason is not null and report_id in (select report_id from {{ safety_text.usable('reports') }} as reports)

    {% for name, contract in inputs.items() if safety_text.has_input(name) %}
        {% set label = 'given.label' if 'label' in contract.required else 'null' %}
        union all
        select '{{ name }}' as input, given.{{ contract.id }} as row_id, {{ label }} as label, given.exclusion_reason as reason
        from {{ ref('stg_safety_text__' ~ name) }} as given
        where given.exclusion_reason is not null

        {% if contract.parent and safety_text.has_input(contract.parent) %}
            {% set key = inputs[contract.parent].id %}
            union all
            select
                '{{ name }}' as input,
                given.{{ contract.id }} as row_id,
                {{ label }} as label,
                case when parents.is_usable is null then 'unknown_' else 'excluded_' end || '{{ contract.parent[:-1] }}' as reason
            from {{ safety_text.usable(name) }} as given
            left join (
                select {{ key }}, bool_or(exclusion_reason is null) as is_usable
                from {{ ref('stg_safety_text__' ~ contract.parent) }}
                group by {{ key }}
            ) as parents using ({{ key }})
            where parents.is_usable is not true
        {% endif %}
    {% endfor %}
),

-- A badly loaded file can put narrative where an id belongs.
shown as (
    select input, case when length(row_id) <= 64 then row_id end as row_id, label, reason from excluded
)

select *, cast(row_number() over (partition by input, row_id, label, reason order by reason) as bigint) as copy_number
from shown
