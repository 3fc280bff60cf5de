{#- Pearson's statistic for a 2x2 table of doubles, uncorrected. NULL when a margin is empty. -#}
{% macro chi_square(a, b, c, d) -%}
    ({{ a }} + {{ b }} + {{ c }} + {{ d }})
        * (({{ a }} * {{ d }} - {{ b }} * {{ c }}) * ({{ a }} * {{ d }} - {{ b }} * {{ c }}))
        / nullif((({{ a }} + {{ b }}) * ({{ c }} + {{ d }})) * (({{ a }} + {{ c }}) * ({{ b }} + {{ d }})), 0)
{%- endmacro %}


{#- The upper tail for one degree of freedom, erfc(sqrt(x / 2)). Neither engine has erfc, so this is
    t * exp(-x / 2 + P(2t - 1)) with t = 2 / (2 + sqrt(x / 2)). P interpolates the exact function
    at Chebyshev points, and the relative error is under 1e-10 however small the tail. -#}
{% macro chi_square_p_value(x) -%}
    {%- set coefficients = [
        3.386753969750792e-06, -3.7398328308632054e-06, -2.1670823485162328e-05,
        3.4747899700435034e-05, 6.381873282064106e-05, -0.00017567183984073926,
        -8.983674770378075e-05, 0.0006740253162576963, -0.00014739441955736437,
        -0.002345852782626599, 0.0017591138752865443, 0.008824939035793535,
        -0.009872702151183141, -0.046895610029569074, 0.04734330710737626,
        0.6726432239714607, -0.6717940840566914,
    ] %}
    {%- set t = '(2 / (2 + sqrt(' ~ x ~ ' / 2)))' -%}
    case
        when {{ x }} = 0 then 1
        else {{ t }} * exp(
            {{ '(' * coefficients | length }}0
            {%- for coefficient in coefficients %}
            * (2 * {{ t }} - 1) + {{ '%.16e' % coefficient }})
            {%- endfor %}
            - {{ x }} / 2
        )
    end
{%- endmacro %}
