-- One row per label and method: the model that today's examples and settings call for.
{{ config(enabled=safety_text.has_documents()) }}

with methods as (
    select cast(null as string) as document_type, cast(null as string) as method, cast(null as string) as settings, false as is_shared
    where false
    {% for document_type in ['report', 'window'] %}
        {% for method in safety_text.methods_for(document_type) %}
            {% set settings = safety_text.method_settings(method, document_type) %}
            union all
            select
                '{{ document_type }}' as document_type,
                '{{ method }}' as method,
                {{ safety_text.literal(tojson(settings, sort_keys=true)) }} as settings,
                {{ 'true' if settings.get('shared') else 'false' }} as is_shared
        {% endfor %}
    {% endfor %}
),

labels as (
    select *, concat_ws('|', label, training_set_id, validation_set_id) as examples_id
    from {{ ref('safety_text__labels') }}
),

-- A model that all labels share depends on the examples of each.
all_labels as (
    select document_type, {{ safety_text.fingerprint(safety_text.md5_number('examples_id')) }} as examples_id
    from labels
    where status <> 'skipped'
    group by document_type
),

keyword_lists as (
    select label, array_agg(keyword) as keywords, {{ safety_text.fingerprint(safety_text.md5_number('keyword')) }} as list_id
    from (select distinct label, keyword from {{ safety_text.usable('keywords') }} as given) as keywords
    group by label
),

planned as (
    select
        document_type,
        labels.label,
        methods.method,
        methods.settings,
        labels.train_positives,
        labels.train_negatives,
        labels.validation_positives,
        labels.validation_negatives,
        case when methods.method = 'keywords' then keyword_lists.keywords end as keywords,
        case when labels.status = 'skipped' and methods.method <> 'keywords' then labels.reason end as skip_reason,
        concat_ws(
            '|',
            document_type,
            methods.method,
            methods.settings,
            case
                when methods.method = 'keywords'
                    then concat_ws(
                        '|',
                        labels.label,
                        keyword_lists.list_id,
                        labels.validation_set_id,
                        '{{ safety_text.phrases_version() }}',
                        {{ safety_text.segmenter_id() }}
                    )
                when methods.is_shared and labels.status <> 'skipped' then all_labels.examples_id
                else labels.examples_id
            end
        ) as recipe
    from labels
    inner join methods using (document_type)
    left join all_labels using (document_type)
    left join keyword_lists on labels.label = keyword_lists.label
    where methods.method <> 'keywords' or keyword_lists.label is not null
)

select
    document_type,
    label,
    method,
    settings,
    keywords,
    train_positives,
    train_negatives,
    validation_positives,
    validation_negatives,
    skip_reason,
    left(md5(label || recipe), 16) as model_id,
    md5(case when method = 'ensemble' then label else '' end || recipe) as group_id
from planned
