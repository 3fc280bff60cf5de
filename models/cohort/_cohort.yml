models:
  - name: safety_text__cohort_events
    description: One row per usable event, with the incident that it describes and whether it is a case.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__cohort_events_grain
          arguments: {columns: [event_id]}
    columns:
      - name: event_id
        data_type: string
        description: The event's id, as text.
      - name: incident_id
        data_type: string
        description: The `event_id` of the first event of its incident.
      - name: encounter_id
        data_type: string
        description: The stay in which it happened.
      - name: person_id
        data_type: string
        description: The patient. NULL where the stay is unknown.
      - name: occurred_at
        data_type: timestamp
        description: When it happened. For a case this is the index time.
      - name: source
        data_type: string
        description: The log that holds it.
      - name: is_case
        data_type: boolean
        description: Whether it passed every rule and goes on to be matched.
      - name: exclusion_reason
        data_type: string
        description: The first `step` of `cohort_flow` that removed it. NULL for a case.

  - name: safety_text__cohort_flow
    description: One row per step from the rows of the events input to the matched cases.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__cohort_flow_grain
          arguments: {columns: [step]}
    columns:
      - name: step_number
        data_type: integer
        description: The step's place, from 1.
      - name: step
        data_type: string
        description: The step's name, as in `cohort_events.exclusion_reason`.
      - name: description
        data_type: string
        description: Why this step removes an event.
      - name: n_before
        data_type: bigint
        description: Events that reached the step.
      - name: n_removed
        data_type: bigint
        description: Events that it removed.
      - name: n_left
        data_type: bigint
        description: Events that passed it. After the last step, the matched cases.

  - name: safety_text__matches
    description: One row per case and matched control.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__matches_grain
          arguments: {columns: [event_id, control_encounter_id]}
    columns:
      - name: event_id
        data_type: string
        description: The case.
      - name: control_encounter_id
        data_type: string
        description: The control's stay.
      - name: case_encounter_id
        data_type: string
        description: The case's stay.
      - name: shared_codes
        data_type: integer
        description: Distinct diagnosis codes that both had by their index times.
      - name: control_number
        data_type: integer
        description: The control's place among its case's controls, from 1 for the best.
      - name: case_person_id
        data_type: string
        description: The case's patient.
      - name: control_person_id
        data_type: string
        description: The control's patient, who stands in no other row.
      - name: case_index_at
        data_type: timestamp
        description: The time of the event.
      - name: control_index_at
        data_type: timestamp
        description: The time at which the control's window ends.

  - name: safety_text__unmatched_cases
    description: One row per case that has no control.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__unmatched_cases_grain
          arguments: {columns: [event_id]}
    columns:
      - name: event_id
        data_type: string
        description: The case.
      - name: encounter_id
        data_type: string
        description: Its stay.
      - name: person_id
        data_type: string
        description: Its patient.
      - name: occurred_at
        data_type: timestamp
        description: The time of the event.
      - name: reason
        data_type: string
        description: "`none_of_same_sex_and_age`, `none_eligible_at_index_time` or `all_taken`."
      - name: n_alike
        data_type: bigint
        description: Stays in the study of the same sex and a near age, among people with no event.
      - name: n_eligible
        data_type: bigint
        description: Those of them that also met the rules at the index time. Their patients all went to other cases.

  - name: safety_text__cohort
    description: One row per matched case and per control.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__cohort_grain
          arguments: {columns: [document_id]}
    columns:
      - name: document_id
        data_type: string
        description: "`case:` and the `event_id`, or `control:` and the `encounter_id`. `outside_scores` names a window by it."
      - name: event_id
        data_type: string
        description: The case of its matched set.
      - name: is_case
        data_type: boolean
        description: True for the case, and false for a control.
      - name: encounter_id
        data_type: string
        description: The stay.
      - name: person_id
        data_type: string
        description: The patient.
      - name: index_at
        data_type: timestamp
        description: The index time. Nothing written at or after it is a feature.
      - name: split
        data_type: string
        description: "`train`, `validation` or `test`, the same for a whole matched set and for all of a person's cases."
      - name: sex
        data_type: string
        description: The sex, in upper case.
      - name: age
        data_type: integer
        description: Completed years at admission.
      - name: admitted_at
        data_type: timestamp
        description: When the stay began.
      - name: hours_since_admission
        data_type: double
        description: Hours from admission to the index time.
      - name: encounter_type
        data_type: string
        description: The type of the stay.
      - name: unit
        data_type: string
        description: The unit of the stay.
      - name: n_notes
        data_type: bigint
        description: Notes of the chosen types in its window.
      - name: n_codes
        data_type: bigint
        description: Distinct diagnosis codes that counted for matching.

  - name: safety_text__match_balance
    description: One row per variable, and per level of a categorical one, comparing cases with controls.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__match_balance_grain
          arguments: {columns: [variable, level]}
    columns:
      - name: variable
        data_type: string
        description: "`age`, `admission_year`, `hours_since_admission`, `n_codes`, `n_notes`, `sex`, `encounter_type` or `unit`."
      - name: level
        data_type: string
        description: A value of a categorical variable, or `mean` for a number.
      - name: n_cases
        data_type: bigint
        description: Matched cases.
      - name: n_controls
        data_type: bigint
        description: Controls.
      - name: case_mean
        data_type: double
        description: The mean among cases, or the share of them at this level.
      - name: control_mean
        data_type: double
        description: The same among controls.
      - name: standardised_difference
        data_type: double
        description: The difference over the root of the mean of the two sample variances. NULL where neither side varies.

  - name: int_safety_text__candidates
    description: "One row per case and each of its few best controls: the top of its rows in eligible_pairs, with none skipped, found without forming most pairs."

  - name: int_safety_text__case_codes
    description: One row per case and code known before its event.

  - name: int_safety_text__case_profiles
    description: One row per case and age that its control may have, so that age is matched by equality.

  - name: int_safety_text__control_pool
    description: One row per stay in the study of a person who has no event.

  - name: int_safety_text__control_profiles
    description: One row per control span, with the codes known in it that some case has.

  - name: int_safety_text__control_spans
    description: One row per span of a stay in which it may be a control and its known codes do not change.

  - name: int_safety_text__eligible_pairs
    description: One row per case and eligible control.

  - name: int_safety_text__index_times
    description: "One row per window that is wanted: each member of the cohort, and each stay open at the as-of time."

  - name: int_safety_text__monitoring_searches
    description: "One row per note of a stay: whether it holds a monitoring term."

  - name: int_safety_text__note_timeline
    description: One row per dated note and its stay, with all that the cohort's rules ask about it.

  - name: int_safety_text__stay_codes
    description: One row per usable diagnosis row, with its code and system in plain form.

  - name: int_safety_text__stay_notes
    description: One row per dated note and the stay that it belongs to, without its text.

  - name: int_safety_text__stays
    description: One row per usable encounter.

  - name: int_safety_text__window_features
    description: One row per wanted window and feature of the structured method, from what was known before its index time.

  - name: int_safety_text__window_notes
    description: One row per wanted window and note written in it, of any type.

  - name: int_safety_text__window_texts
    description: "One row per wanted window that has notes of the chosen types: those notes, oldest first."

  - name: int_safety_text__windows
    description: One row per window of notes, as the common pipeline reads it.
