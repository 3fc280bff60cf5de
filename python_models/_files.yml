models:
  - name: stg_safety_text__file_requests
    description: One row, with what to read from each input that is a CSV, TSV, Excel or JSON Lines file.
    config:
      # The condition of the file_of macro, which a properties file cannot call.
      enabled: &has_files >-
        {%- set files = [] -%}
        {%- for name in ['reports', 'report_labels', 'units', 'keywords', 'outside_scores', 'notes', 'note_spans',
        'encounters', 'diagnoses', 'events', 'medications'] -%}
        {%- set value = var('safety_text__' ~ name, '') | string -%}
        {%- do files.extend(modules.re.findall('(?i)\.(?:csv|tsv|txt|jsonl|ndjson|xls[xmb]?|ods)(?:#.+)?$', value)) -%}
        {%- endfor -%}
        {{ (files | length > 0) | as_bool }}

  - name: stg_safety_text__files
    description: One row per row of those files, as text, in a struct column named for its input.
    config:
      enabled: *has_files
      tags: [phi]
