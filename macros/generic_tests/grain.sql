{#- Each row has its own key, with no part NULL. A failure shows a count, never a key. -#}
{% test grain(model, columns) %}
    select count(*) as n_rows
    from {{ model }}
    group by {{ columns | join(', ') }}
    having count(*) > 1 {% for column in columns %} or {{ column }} is null{% endfor %}
{% endtest %}
