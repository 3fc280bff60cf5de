-- One row per kind of n-gram: the least-squares line of authors' counts after on their counts before.
{{ config(enabled=safety_text.compares_notes()) }}

with points as (
    {% for kind, column in {'all': 'n_ngrams', 'primary': 'n_primary'}.items() %}
        select
            '{{ kind }}' as ngram_kind,
            cast(max(case when period = 'before' then {{ column }} end) as double) as x,
            cast(max(case when period = 'after' then {{ column }} end) as double) as y
        from {{ ref('safety_text__author_periods') }}
        group by author_id
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

centred as (
    select
        *,
        x - avg(x) over (partition by ngram_kind) as dx,
        y - avg(y) over (partition by ngram_kind) as dy
    from points
),

sloped as (
    select *, sum(dx * dy) over (partition by ngram_kind) / nullif(sum(dx * dx) over (partition by ngram_kind), 0) as slope
    from centred
),

-- Summing the residuals themselves keeps a near-perfect fit accurate.
fitted as (
    select
        ngram_kind,
        count(*) as n_authors,
        avg(x) as mean_before,
        avg(y) as mean_after,
        max(slope) as slope,
        sum(dx * dx) as x_squares,
        sum(dy * dy) as y_squares,
        sum((dy - slope * dx) * (dy - slope * dx)) as residual_squares
    from sloped
    group by ngram_kind
)

select
    ngram_kind,
    n_authors,
    mean_before,
    mean_after,
    slope,
    sqrt(residual_squares / nullif(n_authors - 2, 0) / x_squares) as slope_error,
    mean_after - slope * mean_before as intercept,
    sqrt(residual_squares / nullif(n_authors - 2, 0) * (1e0 / n_authors + mean_before * mean_before / x_squares)) as intercept_error,
    1 - residual_squares / nullif(y_squares, 0) as r_squared
from fitted
