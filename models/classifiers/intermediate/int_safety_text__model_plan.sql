-- One row per label and method: the model that today's examples and settings call for.

with methods as (
    select cast(null as string) as method, cast(null as string) as settings
    where false
    {% for method in safety_text.setting('methods') | unique if method in safety_text.method_defaults() %}
        union all
        select '{{ method }}' as method, {{ safety_text.literal(tojson(safety_text.method_settings(method), sort_keys=true)) }} as settings
    {% endfor %}
)

select
    labels.label,
    methods.method,
    methods.settings,
    labels.train_positives,
    labels.train_negatives,
    labels.validation_positives,
    labels.validation_negatives,
    case when labels.status = 'skipped' then labels.reason end as skip_reason,
    left(md5(concat_ws(
        '|', labels.label, methods.method, methods.settings, labels.training_set_id, labels.validation_set_id
    )), 16) as model_id
from {{ ref('safety_text__labels') }} as labels
cross join methods
