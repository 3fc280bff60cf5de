seeds:
  - name: safety_text__demo_reports
    description: Synthetic safety reports of an invented hospital, written by `python -m demo.hospital`.
    config:
      # The condition of the is_demo macro, which a properties file cannot call.
      enabled: &is_demo >-
        {{ (project_name == 'safety_text'
            and var('safety_text__reports', none) is none
            and var('safety_text__report_labels', none) is none) | as_bool }}
      pre_hook: &guard "{{ safety_text.refuse_real_data() }}"
      column_types:
        {report_id: string, text: string, reported_at: timestamp, unit: string, person_id: string, severity: string}

  - name: safety_text__demo_report_labels
    description: Synthetic labels for the demo's reports, with noise.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types: {report_id: string, label: string, is_positive: boolean}

  - name: safety_text__demo_units
    description: The units of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types: {unit: string, staff_count: integer, peer_group: string}
