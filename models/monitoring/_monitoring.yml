models:
  - name: safety_text__unit_months
    description: One row per label, unit and month from the unit's first report to its last, with a control chart and a funnel.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__unit_months_grain
          arguments: {columns: [label, unit, month]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__unit_label') }}"
      - name: unit
        data_type: string
        description: The unit.
      - name: month
        data_type: date
        description: The month's first day.
      - name: peer_group
        data_type: string
        description: "{{ doc('safety_text__unit_peer_group') }}"
      - name: status
        data_type: string
        description: "`judged`, or why not: `no_reports`, `unfinished`, `too_few_reports` or `no_baseline`."
      - name: n_reports
        data_type: bigint
        description: The month's reports.
      - name: mean_score
        data_type: double
        description: "{{ doc('safety_text__unit_mean_score') }}"
      - name: mean_percentile
        data_type: double
        description: The value to chart. The mean percentile of those scores among the label's training reports, from 0 to 100.
      - name: first_baseline_month
        data_type: date
        description: The first month that this one is held against.
      - name: last_baseline_month
        data_type: date
        description: The last month that this one is held against.
      - name: n_baseline_reports
        data_type: bigint
        description: The unit's reports in those months.
      - name: centre
        data_type: double
        description: Their mean percentile. NULL, like the limits, under 30 reports.
      - name: lower_limit
        data_type: double
        description: Three standard errors below the centre.
      - name: upper_limit
        data_type: double
        description: Three standard errors above the centre.
      - name: lower_warning
        data_type: double
        description: Two standard errors below the centre.
      - name: upper_warning
        data_type: double
        description: Two standard errors above the centre.
      - name: z_score
        data_type: double
        description: Standard errors from the centre. NULL, like the rules, unless the month is judged.
      - name: is_beyond_limits
        data_type: boolean
        description: The month is outside the limits.
      - name: is_two_of_three
        data_type: boolean
        description: This month and one of the two judged before it are outside the same warning line.
      - name: is_shift
        data_type: boolean
        description: This is the ninth judged month running, or a later one, on one side of the centre.
      - name: is_trend
        data_type: boolean
        description: This is the sixth rise running and above the centre, or the sixth fall and below it.
      - name: rule
        data_type: string
        description: The first that it meets of `beyond_limits`, `two_of_three`, `shift` and `trend`.
      - name: direction
        data_type: string
        description: "`up` or `down`, where it meets a rule."
      - name: is_alert
        data_type: boolean
        description: Whether the month opens a row of `safety_text__alerts`.
      - name: n_peers
        data_type: bigint
        description: "{{ doc('safety_text__n_peers') }}"
      - name: funnel_centre
        data_type: double
        description: "{{ doc('safety_text__funnel_centre') }}"
      - name: funnel_low_95
        data_type: double
        description: The funnel's lower 95% limit for `mean_percentile`.
      - name: funnel_high_95
        data_type: double
        description: Its upper 95% limit.
      - name: funnel_low_998
        data_type: double
        description: Its lower 99.8% limit.
      - name: funnel_high_998
        data_type: double
        description: Its upper 99.8% limit.
      - name: funnel_position
        data_type: string
        description: "{{ doc('safety_text__funnel_position') }}"

  - name: safety_text__alerts
    description: One row per label, unit and month in which a run of signals began.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__alerts_grain
          arguments: {columns: [label, unit, month]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__unit_label') }}"
      - name: unit
        data_type: string
        description: The unit.
      - name: month
        data_type: date
        description: The first day of the month that first met a rule.
      - name: direction
        data_type: string
        description: "`up` or `down`."
      - name: rule
        data_type: string
        description: "`beyond_limits`, `two_of_three`, `shift` or `trend`."
      - name: message
        data_type: string
        description: What moved, by how much, and the words behind it.
      - name: terms
        data_type: string
        description: Up to five words that drove it by becoming more common, strongest first.
      - name: rarer_terms
        data_type: string
        description: Up to five words that drove it by becoming rarer.
      - name: n_reports
        data_type: bigint
        description: The month's reports.
      - name: mean_score
        data_type: double
        description: "{{ doc('safety_text__unit_mean_score') }}"
      - name: mean_percentile
        data_type: double
        description: "{{ doc('safety_text__mean_percentile') }}"
      - name: n_baseline_reports
        data_type: bigint
        description: The reports that the month is held against.
      - name: centre
        data_type: double
        description: Their mean percentile.
      - name: z_score
        data_type: double
        description: The month's distance from the centre, in standard errors.
      - name: last_month
        data_type: date
        description: The last month of the unbroken run of signals in this direction.
      - name: is_ongoing
        data_type: boolean
        description: Whether that is the unit's latest judged month.

  - name: safety_text__alert_terms
    description: One row per alert and word that drove it.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__alert_terms_grain
          arguments: {columns: [label, unit, month, term]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__unit_label') }}"
      - name: unit
        data_type: string
        description: The unit.
      - name: month
        data_type: date
        description: The alert's month.
      - name: term
        data_type: string
        description: The word, from `safety_text__term_scores`.
      - name: change
        data_type: string
        description: Whether `more` or `fewer` reports hold it than in the baseline.
      - name: term_rank
        data_type: integer
        description: Its place among the alert's words with that change, from 1 to 5.
      - name: contribution
        data_type: double
        description: The change in the share of reports that hold it, times the signed logarithm of its term score.
      - name: reports_with
        data_type: bigint
        description: Reports that hold it, in the months that met the rule.
      - name: n_reports
        data_type: bigint
        description: All reports in those months.
      - name: baseline_reports_with
        data_type: bigint
        description: Reports that hold it, in the baseline before those months.
      - name: n_baseline_reports
        data_type: bigint
        description: All reports in that baseline.
      - name: evidence_id
        data_type: string
        description: A hash of the reports and term scores behind the alert's rows.

  - name: safety_text__emerging_terms
    description: One row per recent month, unit and term that rose in it by more than chance explains.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__emerging_terms_grain
          arguments: {columns: [month, unit, term]}
    columns:
      - name: month
        data_type: date
        description: The month's first day.
      - name: unit
        data_type: string
        description: The unit, or `(all)` for every report.
      - name: term
        data_type: string
        description: "{{ doc('safety_text__term') }}"
      - name: stem
        data_type: string
        description: "{{ doc('safety_text__stem') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__n_words') }}"
      - name: is_latest
        data_type: boolean
        description: Whether this is the latest month tested.
      - name: is_new
        data_type: boolean
        description: Whether no report in the baseline holds the term.
      - name: reports_with
        data_type: bigint
        description: The month's reports that hold it.
      - name: n_reports
        data_type: bigint
        description: All of the month's reports.
      - name: baseline_reports_with
        data_type: bigint
        description: Reports that hold it in the `baseline_months` before.
      - name: n_baseline_reports
        data_type: bigint
        description: All reports in those months.
      - name: relative_risk
        data_type: double
        description: Its share of the month's reports over its share of the baseline's, corrected where that is 0.
      - name: relative_risk_low
        data_type: double
        description: The lower end of its 95% interval.
      - name: relative_risk_high
        data_type: double
        description: The upper end of its 95% interval.
      - name: chi_square
        data_type: double
        description: Pearson's statistic, uncorrected.
      - name: p_value
        data_type: double
        description: Fisher's exact p-value, one-sided.
      - name: q_value
        data_type: double
        description: The Benjamini-Hochberg q-value, among the month's tests overall or among those of all its units.
      - name: n_tests
        data_type: bigint
        description: The tests in that family.

  - name: int_safety_text__dated_reports
    description: One row per report that monitoring sees, with its month.

  - name: int_safety_text__month_scores
    description: One row per label, unit and month with reports, with its baseline.

  - name: int_safety_text__signals
    description: One row per label, unit and judged month, with the run rules that it meets.

  - name: int_safety_text__alert_months
    description: One row per alert and month behind it.

  - name: int_safety_text__month_words
    description: One row per unit's month behind an alert and word, with its count of reports.
    config:
      tags: [phi]

  - name: int_safety_text__month_comparisons
    description: One row per recent month and unit that is tested for emerging terms.

  - name: int_safety_text__rising_terms
    description: One row per comparison and term that may have risen, and one per month counted.

  - name: int_safety_text__compared_groups
    description: One row per group of reports and comparison that it is in.
