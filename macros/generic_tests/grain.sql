{#- Each row has its own key, with no part NULL but the `nullable` ones.
    A failure shows a count, never a key. -#}
{% test grain(model, columns, nullable=[]) %}
    select count(*) as n_rows
    from {{ model }}
    group by {{ columns | join(', ') }}
    having count(*) > 1 {% for column in columns if column not in nullable %} or {{ column }} is null{% endfor %}
{% endtest %}
