models:
  - name: safety_text__unit_scores
    description: One row per label and unit, over all of the unit's reports.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__unit_scores_grain
          arguments: {columns: [label, unit]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__unit_label') }}"
      - name: unit
        data_type: string
        description: The unit. Reports without one are in no row.
      - name: peer_group
        data_type: string
        description: "{{ doc('safety_text__unit_peer_group') }}"
      - name: staff_count
        data_type: double
        description: Its staff, from `units`.
      - name: n_reports
        data_type: bigint
        description: Its reports, labelled or not.
      - name: mean_score
        data_type: double
        description: "{{ doc('safety_text__unit_mean_score') }}"
      - name: mean_score_low
        data_type: double
        description: The lower end of its 95% t interval. NULL for one report.
      - name: mean_score_high
        data_type: double
        description: The upper end of its 95% t interval.
      - name: total_score
        data_type: double
        description: The sum of the scores.
      - name: score_per_staff
        data_type: double
        description: The paper's group score, `total_score` over `staff_count`. NULL where that is unknown or 0.
      - name: n_reviewed
        data_type: bigint
        description: Reports whose answer is known.
      - name: n_positive
        data_type: bigint
        description: Reports known to be positive.
      - name: reviewed_share
        data_type: double
        description: "`n_positive` over `n_reviewed`."
      - name: n_predicted
        data_type: bigint
        description: Reports that have a prediction and did not train the model.
      - name: predicted_share
        data_type: double
        description: Their mean probability.
      - name: predicted_share_low
        data_type: double
        description: The lower end of its 95% Wilson interval, which leaves out the model's own error.
      - name: predicted_share_high
        data_type: double
        description: The upper end of its 95% Wilson interval.
      - name: estimated_share
        data_type: double
        description: The share of all reports that are positive, by the answer where it is known and the probability elsewhere.
      - name: mean_percentile
        data_type: double
        description: "{{ doc('safety_text__mean_percentile') }}"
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

  - name: safety_text__score_validation
    description: One row per label and held-out split, on how well report scores tell the classes apart.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__score_validation_grain
          arguments: {columns: [label, split]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: split
        data_type: string
        description: "`validation`, which chose the cut-off, or `test`."
      - name: n_positive
        data_type: bigint
        description: Positive reports measured.
      - name: n_negative
        data_type: bigint
        description: Negative reports measured.
      - name: positive_q1
        data_type: double
        description: The lower quartile of the positive reports' scores.
      - name: positive_median
        data_type: double
        description: Their median.
      - name: positive_q3
        data_type: double
        description: Their upper quartile.
      - name: negative_q1
        data_type: double
        description: The lower quartile of the negative reports' scores.
      - name: negative_median
        data_type: double
        description: Their median.
      - name: negative_q3
        data_type: double
        description: Their upper quartile.
      - name: rank_sum_u
        data_type: double
        description: Mann and Whitney's U, the pairs in which the positive report scores higher. A tie counts half.
      - name: p_value
        data_type: double
        description: The rank-sum test's two-sided p-value, by the normal approximation.
      - name: cliffs_delta
        data_type: double
        description: The share of pairs in the right order less the share in the wrong one, from -1 to 1.
      - name: cutoff
        data_type: double
        description: The score with the best sensitivity plus specificity on validation. Scores from it up count as positive.
      - name: accuracy
        data_type: double
        description: The share of reports that the cut-off classes rightly.
      - name: recall
        data_type: double
        description: The share of positive reports that reach it.
      - name: precision
        data_type: double
        description: The share of reports reaching it that are positive.
      - name: f_score
        data_type: double
        description: The harmonic mean of recall and precision.

  - name: safety_text__unit_validation
    description: One row per label, held-out split, peer group and measure, on how well units' values follow their share of positives.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__unit_validation_grain
          arguments: {columns: [label, split, peer_group, measure]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__label') }}"
      - name: split
        data_type: string
        description: "`validation` or `test`. Both the measure and the share come from this split's reports alone."
      - name: peer_group
        data_type: string
        description: The peer group, or `(all)`.
      - name: measure
        data_type: string
        description: "`mean_score`, `score_per_staff`, `mean_percentile` or `predicted_share`."
      - name: n_units
        data_type: bigint
        description: Units that have the measure and `min_unit_reports` labelled reports in the split.
      - name: n_reports
        data_type: bigint
        description: Their labelled reports in the split.
      - name: pearson_r
        data_type: double
        description: The correlation with the reviewers' share of positives. NULL under three units, or where either is constant.
      - name: pearson_r_low
        data_type: double
        description: The lower end of Fisher's 95% interval. NULL under four units.
      - name: pearson_r_high
        data_type: double
        description: The upper end of Fisher's 95% interval.
      - name: mean_absolute_error
        data_type: double
        description: The mean distance from the reviewers' share, for `predicted_share` only.

  - name: safety_text__score_spread
    description: One row per label, level and band of unit size, on how widely scores vary.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__score_spread_grain
          arguments: {columns: [label, level, unit_size]}
    columns:
      - name: label
        data_type: string
        description: "{{ doc('safety_text__unit_label') }}"
      - name: level
        data_type: string
        description: "`term` (single words), `report`, `unit` (`mean_score`) or `unit_per_staff` (`score_per_staff`)."
      - name: unit_size
        data_type: string
        description: "`(all)`, or the units with `1-9`, `10-99`, `100-999` or `1000+` reports."
      - name: n_scores
        data_type: bigint
        description: The terms, reports or units.
      - name: mean
        data_type: double
        description: Their mean score.
      - name: sd
        data_type: double
        description: The sample standard deviation. NULL for one score.
      - name: q1
        data_type: double
        description: The lower quartile.
      - name: median
        data_type: double
        description: The median.
      - name: q3
        data_type: double
        description: The upper quartile.

  - name: int_safety_text__left_out_counts
    description: One row per label and way to leave a report out of its counts.

  - name: int_safety_text__left_out_words
    description: One row per way to leave a report out and word, with the term score that the other reports give.

  - name: int_safety_text__report_roles
    description: One row per report and label, with the way to leave it out.

  - name: int_safety_text__ranked_scores
    description: One row per report and label, with the score that it would get had it not been labelled, and its percentile.

  - name: int_safety_text__ranked_reports
    description: The same, with the combined score as one more label.

  - name: int_safety_text__measured_reports
    description: One row per held-out report and label that scores are validated on.

  - name: int_safety_text__unit_totals
    description: One row per label and unit, with the sums and counts of its reports.
