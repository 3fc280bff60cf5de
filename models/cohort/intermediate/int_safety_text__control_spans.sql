-- One row per span of a stay in which it may be a control and its known codes do not change.
-- Times are microseconds since admission; a span holds its start and not its end. A control's index
-- time depends on its case, so this turns every rule about that time into one comparison.
{{ config(enabled=safety_text.has_cohort()) }}

{% set has_notes = safety_text.has_input('notes') %}

with pool as {% call safety_text.compute_once() %}
    select
        encounter_id,
        person_id,
        sex,
        age,
        {{ safety_text.to_micros('admitted_at') }} as admitted,
        {{ safety_text.micros_between('admitted_at', 'coalesce(discharged_at, ' ~ safety_text.as_of() ~ ')') }} as length_of_stay
    from {{ ref('int_safety_text__control_pool') }}
{% endcall %},

-- A note or a code counts from the microsecond after it is written.
notes as (
    select notes.*, {{ safety_text.to_micros('notes.written_at') }} + 1 - pool.admitted as known_from
    from {{ ref('int_safety_text__note_timeline') }} as notes
    inner join pool on notes.encounter_id = pool.encounter_id
),

{% if safety_text.setting('paper_controls') %}

    first_notes as (
        select encounter_id, min(known_from) - 1 as written
        from notes
        where is_admission_note
        group by encounter_id
    ),

    -- The index time is the control's own, so it suits any case.
    spans as (
        select
            pool.*,
            cast(0 as bigint) as eligible_from,
            {{ 2 ** 62 }} as eligible_until,
            coalesce(first_notes.written, 0) + {{ safety_text.window_micros() }} as own_index
        from pool
        {{ 'inner' if has_notes else 'left' }} join first_notes on pool.encounter_id = first_notes.encounter_id
    )

{% else %}

    dated_codes as (
        select codes.encounter_id, {{ safety_text.to_micros('codes.recorded_at') }} + 1 - pool.admitted as known_from
        from {{ ref('int_safety_text__stay_codes') }} as codes
        inner join pool on codes.encounter_id = pool.encounter_id
        where codes.recorded_at is not null
    ),

    -- Each note enters the window and later leaves it, and each dated code arrives.
    changes as (
        select
            encounter_id,
            known_from + {{ safety_text.window_micros() }} * sides.leaves as moment,
            cast(is_window_type as integer) * (1 - 2 * sides.leaves) as window_notes,
            cast(is_monitoring as integer) * (1 - 2 * sides.leaves) as monitoring_notes,
            cast(is_admission_note as integer) as admission_notes,
            0 as codes
        from notes
        cross join (values (cast(0 as bigint)), (1)) as sides (leaves)
        where is_window_type or is_monitoring or is_admission_note
        union all
        select
            encounter_id,
            {{ safety_text.explode(safety_text.array_of(['cast(0 as bigint)', 'known_from'])) }} as moment,
            0 as window_notes,
            0 as monitoring_notes,
            0 as admission_notes,
            1 as codes
        from dated_codes
    ),

    states as (
        select
            encounter_id,
            moment,
            {% if has_notes %}
                sum(sum(window_notes)) over so_far > 0
                and sum(sum(monitoring_notes)) over so_far = 0
                and sum(sum(admission_notes)) over so_far > 0
            {% else %}
                true
            {% endif %} as is_eligible,
            sum(sum(codes)) over so_far as n_codes
        from changes
        group by encounter_id, moment
        window so_far as (partition by encounter_id order by moment rows unbounded preceding)
    ),

    turns as (
        select
            *,
            is_eligible = lag(is_eligible) over in_order and n_codes = lag(n_codes) over in_order as is_unchanged
        from states
        window in_order as (partition by encounter_id order by moment)
    ),

    runs as (
        select encounter_id, is_eligible, moment, lead(moment) over (partition by encounter_id order by moment) as next_moment
        from turns
        where not coalesce(is_unchanged, false)
    ),

    -- With no notes given, a stay in which nothing changes is eligible throughout.
    spans as (
        select
            pool.*,
            greatest(runs.moment, 0) as eligible_from,
            least(runs.next_moment, pool.length_of_stay) as eligible_until,
            cast(null as bigint) as own_index
        from pool
        left join runs on pool.encounter_id = runs.encounter_id
        where coalesce(runs.is_eligible, {{ not has_notes }})
    )

{% endif %}

select
    {{ safety_text.md5_number('encounter_id') }} as control_key,
    encounter_id,
    person_id,
    sex,
    age,
    eligible_from,
    eligible_until,
    own_index,
    admitted + coalesce(own_index, eligible_from) as codes_before
from spans
where eligible_from < eligible_until
