safety_text:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('SAFETY_TEXT_DB', 'safety_text.duckdb') }}"
      threads: 2
      config_options:
        autoinstall_known_extensions: false
        memory_limit: "{{ env_var('SAFETY_TEXT_MEMORY', '80%') }}"
        # No model depends on row order, and keeping it costs time and memory.
        preserve_insertion_order: false
      settings:
        enable_progress_bar: false

    spark:
      type: sparksession
      master: "{{ env_var('SAFETY_TEXT_SPARK', 'local[*]') }}"
      directory: "{{ env_var('SAFETY_TEXT_SPARK_DIR', 'spark') }}"
      schema: "{{ env_var('SAFETY_TEXT_SCHEMA', 'safety_text') }}"
      threads: 4
