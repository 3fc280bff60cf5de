seeds:
  - name: safety_text__demo_reports
    description: Synthetic safety reports of an invented hospital, written by `python -m demo.hospital`.
    config:
      # The condition of the is_demo macro, which a properties file cannot call.
      enabled: &is_demo >-
        {{ (project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none))) | as_bool }}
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

  - name: safety_text__demo_clinic_notes
    description: Synthetic clinic notes of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {note_id: string, text: string, written_at: timestamp, author_id: string, note_type: string, encounter_id: string, person_id: string}

  - name: safety_text__demo_ward_notes
    description: Synthetic ward notes of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {note_id: string, text: string, written_at: timestamp, author_id: string, note_type: string, encounter_id: string, person_id: string}

  - name: safety_text__demo_note_spans
    description: Synthetic note spans of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {note_id: string, start_char: integer, end_char: integer, category: string, annotator: string}

  - name: safety_text__demo_encounters
    description: Synthetic encounters of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {encounter_id: string, person_id: string, sex: string, birth_date: date, admitted_at: timestamp, discharged_at: timestamp, encounter_type: string, unit: string}

  - name: safety_text__demo_diagnoses
    description: Synthetic diagnoses of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {encounter_id: string, code: string, code_system: string, recorded_at: timestamp}

  - name: safety_text__demo_events
    description: Synthetic events of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {event_id: string, encounter_id: string, occurred_at: timestamp, source: string}

  - name: safety_text__demo_medications
    description: Synthetic medications of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {encounter_id: string, drug_class: string, given_at: timestamp}

  - name: safety_text__demo_outside_scores
    description: Synthetic outside scores of the demo's invented hospital.
    config:
      enabled: *is_demo
      pre_hook: *guard
      column_types:
        {document_type: string, document_id: string, label: string, method: string, score: double}
