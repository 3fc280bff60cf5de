models:
  - name: int_safety_text__segmenter
    description: One row, with an id that changes when the Japanese dictionaries do.
    config:
      enabled: &is_japanese "{{ (var('safety_text__japanese', false) is true) | as_bool }}"

  - name: int_safety_text__segments
    description: One row per document that holds Japanese, with spaces between its words, and those that are not nouns.
    config:
      enabled: *is_japanese
      materialized: incremental
      tags: [phi]
      post_hook: "{{ safety_text.delete_stale_segments() }}"
