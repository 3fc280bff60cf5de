exposures:
  - name: safety_text__findings
    label: Findings report
    type: dashboard
    description: The HTML file that `safety-text report` writes. It also reads the tables of the note and patient exposures.
    owner: &owner {name: Patient safety team}
    config:
      # The condition of has_input('reports'), a macro that a properties file cannot call.
      enabled: &has_reports >-
        {{ (var('safety_text__reports', none) is not none
            or not (var('safety_text__notes', none) or var('safety_text__encounters', none)) and project_name == 'safety_text') | as_bool }}
    depends_on:
      - ref('safety_text__alerts')
      - ref('safety_text__attention_terms')
      - ref('safety_text__attention_weights')
      - ref('safety_text__emerging_terms')
      - ref('safety_text__evidence_words')
      - ref('safety_text__exclusions')
      - ref('safety_text__keyword_comparison')
      - ref('safety_text__keyword_hits')
      - ref('safety_text__labels')
      - ref('safety_text__metrics')
      - ref('safety_text__models')
      - ref('safety_text__predictions')
      - ref('safety_text__review_queue')
      - ref('safety_text__sentence_sweep')
      - ref('safety_text__term_scores')
      - ref('safety_text__thresholds')
      - ref('safety_text__unit_months')
      - ref('safety_text__unit_scores')

  - name: safety_text__dashboards
    label: BI dashboards
    type: dashboard
    description: The tables that a dashboard starts from, in the warehouse or as `safety-text publish` writes them.
    owner: *owner
    config:
      enabled: *has_reports
    depends_on:
      - ref('safety_text__alerts')
      - ref('safety_text__labels')
      - ref('safety_text__metrics')
      - ref('safety_text__predictions')
      - ref('safety_text__term_scores')
      - ref('safety_text__unit_months')
      - ref('safety_text__unit_scores')

  - name: safety_text__note_findings
    label: How notes changed
    type: dashboard
    description: The report's section on notes.
    owner: *owner
    config:
      # The condition of the compares_notes macro, which a properties file cannot call.
      enabled: >-
        {{ ((project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none)))
            or (var('safety_text__notes', none) is not none and var('safety_text__change_date', none) is not none)) | as_bool }}
    depends_on:
      - ref('safety_text__author_clusters')
      - ref('safety_text__author_merges')
      - ref('safety_text__cluster_ngrams')
      - ref('safety_text__note_authors')
      - ref('safety_text__phrase_months')
      - ref('safety_text__primary_changes')
      - ref('safety_text__shared_changes')

  - name: safety_text__patient_findings
    label: Patients at risk
    type: dashboard
    description: The report's daily list of patients, and the cohort behind it.
    owner: *owner
    config:
      # The condition of the has_windows macro.
      enabled: >-
        {{ ((project_name == 'safety_text' and not (var('safety_text__reports', none)
            or var('safety_text__notes', none) or var('safety_text__encounters', none)))
            or (var('safety_text__encounters', none) is not none and var('safety_text__events', none) is not none
            and var('safety_text__notes', none) is not none)) | as_bool }}
    depends_on:
      - ref('safety_text__cohort_flow')
      - ref('safety_text__match_balance')
      - ref('safety_text__patient_risk')
