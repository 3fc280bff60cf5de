name: safety_text
version: "0.1.0"
require-dbt-version: [">=1.11.0", "<2.0.0"]
profile: safety_text

model-paths: [models, python_models]
test-paths: [tests/data]
clean-targets: [target, dbt_packages]

flags:
  send_anonymous_usage_stats: false

models:
  safety_text:
    +materialized: table
    +file_format: parquet
    +incremental_strategy: append
    +on_schema_change: append_new_columns
    +persist_docs: {relation: true, columns: true}
    +post-hook: "{{ safety_text.log_build() }}"
    staging:
      +materialized: view
      +persist_docs: {relation: false, columns: false}

seeds:
  safety_text:
    +file_format: parquet

# A failing row could hold narrative, so no failure is stored, whatever the host's flags say.
data_tests:
  safety_text:
    +store_failures: false
