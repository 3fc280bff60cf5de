models:
  - name: safety_text__risk_factors
    description: One row per span of a note that shows a risk factor. It holds offsets, and no text.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__risk_factors_grain
          arguments: {columns: [note_id, start_char, end_char, category]}
    columns:
      - name: note_id
        data_type: string
        description: The note's id in the `notes` input.
      - name: start_char
        data_type: bigint
        description: Where the span starts in the note's text, in code points from 0.
      - name: end_char
        data_type: bigint
        description: Where the span ends. The character at this offset is not in it.
      - name: category
        data_type: string
        description: The kind of risk factor, as the word list or `note_spans` names it.
      - name: is_negated
        data_type: boolean
        description: Whether a cue such as "denies" negates the span. Always false from a tagger, which finds what annotators mark.
      - name: is_history
        data_type: boolean
        description: Whether a cue such as "history of" puts the span in the past. NULL from a tagger.
      - name: source
        data_type: string
        description: What found the span, `tagger` or `word_list`. A build uses one of them for all notes.
      - name: model_id
        data_type: string
        description: The tagger's id in `safety_text__taggers`, or a hash of the word list.

  - name: safety_text__span_metrics
    description: One row per source, split, category and match type, on annotated notes.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__span_metrics_grain
          arguments: {columns: [source, split, category, match_type]}
    columns:
      - name: source
        data_type: string
        description: What found the spans, `tagger` or `word_list`. Negated hits of the word list do not count as found.
      - name: split
        data_type: string
        description: "{{ doc('safety_text__split') }}"
      - name: category
        data_type: string
        description: The spans' category, or `(all)` for every category together.
      - name: match_type
        data_type: string
        description: How two spans of a category match. `strict` takes the same offsets, and `overlap` one shared character.
      - name: n_marked
        data_type: bigint
        description: Spans that each note's reference annotator marked.
      - name: n_marked_matched
        data_type: bigint
        description: Marked spans that a found one matches.
      - name: n_found
        data_type: bigint
        description: Spans that the source found.
      - name: n_found_matched
        data_type: bigint
        description: Found spans that a marked one matches.
      - name: precision
        data_type: double
        description: The share of found spans that are matched. NULL when none was found.
      - name: recall
        data_type: double
        description: The share of marked spans that are matched. NULL when none was marked.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall, and 0 when nothing matches.

  - name: safety_text__annotator_agreement
    description: One row per pair of annotators, category and match type, on the notes in which both marked a span.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__annotator_agreement_grain
          arguments: {columns: [annotator_a, annotator_b, category, match_type]}
    columns:
      - name: annotator_a
        data_type: string
        description: The annotator whose name sorts first. Spans with no annotator are those of `(unnamed)`.
      - name: annotator_b
        data_type: string
        description: The other annotator.
      - name: category
        data_type: string
        description: The spans' category, or `(all)` for every category together.
      - name: match_type
        data_type: string
        description: How two spans of a category match. `strict` takes the same offsets, and `overlap` one shared character.
      - name: n_notes
        data_type: bigint
        description: Notes in which both marked a span, of any category.
      - name: n_spans_a
        data_type: bigint
        description: Spans that the first annotator marked in those notes.
      - name: n_matched_a
        data_type: bigint
        description: How many of them a span of the second matches.
      - name: n_spans_b
        data_type: bigint
        description: Spans that the second annotator marked in those notes.
      - name: n_matched_b
        data_type: bigint
        description: How many of them a span of the first matches.
      - name: f1
        data_type: double
        description: The harmonic mean of the two matched shares, and 0 when nothing matches.

  - name: safety_text__taggers
    description: One row per stored tagger, and one for today's if it was skipped.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__taggers_grain
          arguments: {columns: [model_id]}
    columns:
      - name: model_id
        data_type: string
        description: A hash of the train and validation notes, their reference spans, and the tagger's settings.
      - name: status
        data_type: string
        description: Whether the tagger is `active`, `stored` or `skipped`.
      - name: skip_reason
        data_type: string
        description: Why a skipped tagger was not trained.
      - name: n_train_spans
        data_type: bigint
        description: Reference spans in train notes.
      - name: n_validation_spans
        data_type: bigint
        description: Reference spans in validation notes.
      - name: settings
        data_type: string
        description: The encoder and the settings that it was trained with, as JSON.
      - name: details
        data_type: string
        description: Its categories, its strict F1 on validation after each epoch, and the epoch kept, as JSON.
      - name: versions
        data_type: string
        description: The versions of the libraries that trained it, as JSON.
      - name: trained_at
        data_type: timestamp
        description: When it was trained, in UTC.

  - name: int_safety_text__note_keys
    description: One row per usable note, with what decides its risk factors, and its split.

  - name: int_safety_text__risk_word_hits
    description: One row per hit of the word list, placed by word, or one with no category for a note with none.
    config:
      tags: [phi]

  - name: int_safety_text__marked_spans
    description: One row per distinct span that an annotator marked in an annotated note.

  - name: int_safety_text__annotated_notes
    description: One row per note that a tagger learns from or is measured on.

  - name: int_safety_text__tagger_plan
    description: One row, for the tagger that today's spans and settings call for.

  - name: int_safety_text__tagger_history
    description: One row per build, with the tagger that it used.

  - name: int_safety_text__active_tagger
    description: One row for the tagger in use, or none.
