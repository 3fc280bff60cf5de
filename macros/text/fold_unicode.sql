{#- Gives lower-case text its plain forms, since neither engine has NFKC: no accents on Latin
    letters, no full-width forms or ligatures, and no punctuation outside ASCII. -#}
{% macro fold_unicode(text) %}
    {%- set variants = {
        'a': 'àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ', 'b': 'ḃḅḇ', 'c': 'çćĉċčḉ', 'd': 'ďđḋḍḏḑḓ',
        'e': 'èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ', 'f': 'ḟ', 'g': 'ĝğġģǧǵḡ', 'h': 'ĥȟḣḥḧḩḫẖ',
        'i': 'ìíîïĩīĭįıǐȉȋḭḯỉị', 'j': 'ĵǰ', 'k': 'ķǩḱḳḵ', 'l': 'ĺļľłḷḹḻḽ', 'm': 'ḿṁṃ',
        'n': 'ñńņňǹṅṇṉṋ', 'o': 'òóôõöøōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợ', 'p': 'ṕṗ',
        'r': 'ŕŗřȑȓṙṛṝṟ', 's': 'śŝşšſșṡṣṥṧṩ', 't': 'ţťțṫṭṯṱẗ',
        'u': 'ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự', 'v': 'ṽṿ', 'w': 'ŵẁẃẅẇẉẘ', 'x': 'ẋẍ',
        'y': 'ýÿŷȳẏẙỳỵỷỹ', 'z': 'źżžẑẓẕ', '2': '²₂', '3': '³₃', 'μ': 'µ', 'σ': 'ς',
    } %}
    {%- set marked = variants.values() | join ~ 'ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９．，：／＇' %}
    {%- set plain -%}
        {% for letter, forms in variants.items() %}{{ letter * forms | length }}{% endfor -%}
        abcdefghijklmnopqrstuvwxyz0123456789.,:/'
    {%- endset %}
    {#- translate() is slow, and most text outside ASCII holds only a curly quote or a dash. -#}
    {%- set letters -%}
        case
            when {{ safety_text.regex_matches(text, '[' ~ marked ~ 'ﬀ-ﬄ]') }} then
                replace(replace(replace(replace(replace(
                    translate({{ text }}, '{{ marked }}', {{ safety_text.literal(plain) }}),
                    'ﬀ', 'ff'), 'ﬁ', 'fi'), 'ﬂ', 'fl'), 'ﬃ', 'ffi'), 'ﬄ', 'ffl')
            else {{ text }}
        end
    {%- endset %}
    {{- safety_text.regex_steps(letters, [
        ('([a-z])[\\x{300}-\\x{36f}]+|[\\x{ad}\\x{200c}\\x{200d}\\x{2060}\\x{fe00}-\\x{fe0f}\\x{feff}]', '\\1'),
        ('[’‘ʼ´]', "'"),
        ('[•◦▪●‣。！？…\\x{85}\\x{2028}\\x{2029}]', '. '),
        ('[^\\x00-\\x7f\\pL\\pN\\pM]+|º', ' '),
    ]) }}
{%- endmacro %}
