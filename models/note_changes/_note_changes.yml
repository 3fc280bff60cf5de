models:
  - name: safety_text__note_authors
    description: One row per author of a usable note, with the reason if they are not compared.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__note_authors_grain
          arguments: {columns: [author_id]}
    columns:
      - name: author_id
        data_type: string
        description: The author's id, as text.
      - name: n_notes_before
        data_type: bigint
        description: Their notes of the compared types and opening, written before the change date.
      - name: n_notes_after
        data_type: bigint
        description: Those written on or after it.
      - name: n_undated_notes
        data_type: bigint
        description: Their notes without `written_at`, which are not compared.
      - name: n_other_notes
        data_type: bigint
        description: Their dated notes of another type or opening, which are not compared.
      - name: is_compared
        data_type: boolean
        description: Whether they have enough notes on each side.
      - name: reason
        data_type: string
        description: "Why not: `no_dated_notes`, `no_notes_of_the_kind`, `too_few_notes` (on both sides), `too_few_notes_before` or `too_few_notes_after`."

  - name: safety_text__author_ngrams
    description: One row per author, period and significant n-gram, except constituents of over 120 words.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__author_ngrams_grain
          arguments: {columns: [author_id, period, ngram]}
    columns:
      - name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: ngram
        data_type: string
        description: "{{ doc('safety_text__note_ngram') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__note_ngram_words') }}"
      - name: n_notes
        data_type: bigint
        description: The author's notes of the period that hold it, once or more.
      - name: total_notes
        data_type: bigint
        description: All of the author's compared notes of the period.
      - name: share
        data_type: double
        description: The first count over the second.
      - name: is_primary
        data_type: boolean
        description: Whether no longer significant n-gram of the author and period contains it. If one does, it is a constituent.

  - name: safety_text__ngram_changes
    description: One row per author and n-gram that `safety_text__author_ngrams` lists in either period, with the test of its change.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__ngram_changes_grain
          arguments: {columns: [author_id, ngram]}
    columns:
      - &author_id
        name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - &ngram
        name: ngram
        data_type: string
        description: "{{ doc('safety_text__note_ngram') }}"
      - &n_words
        name: n_words
        data_type: integer
        description: "{{ doc('safety_text__note_ngram_words') }}"
      - &n_notes_before
        name: n_notes_before
        data_type: bigint
        description: The author's notes that hold the n-gram before the change, whether or not it is significant then.
      - &n_notes_after
        name: n_notes_after
        data_type: bigint
        description: The same after the change.
      - &total_notes_before
        name: total_notes_before
        data_type: bigint
        description: All of the author's compared notes before the change.
      - &total_notes_after
        name: total_notes_after
        data_type: bigint
        description: The same after the change.
      - &share_before
        name: share_before
        data_type: double
        description: The share of the notes before the change that hold the n-gram.
      - &share_after
        name: share_after
        data_type: double
        description: The same after the change.
      - &share_change
        name: share_change
        data_type: double
        description: The share after less the share before.
      - &z_score
        name: z_score
        data_type: double
        description: The pooled two-proportion statistic, positive for a rise. NULL where an expected count is under 10.
      - &p_value
        name: p_value
        data_type: double
        description: Its two-sided p-value.
      - &q_value
        name: q_value
        data_type: double
        description: The Benjamini-Hochberg q-value among the author's tested rows of `safety_text__ngram_changes`.
      - &direction
        name: direction
        data_type: string
        description: "`rose` or `fell` where the q-value is under 0.05, and otherwise `none`."
      - &is_significant_before
        name: is_significant_before
        data_type: boolean
        description: Whether the n-gram is significant before the change.
      - &is_significant_after
        name: is_significant_after
        data_type: boolean
        description: Whether it is significant after.
      - &crossed_threshold
        name: crossed_threshold
        data_type: boolean
        description: Whether it is significant in only one period.
      - &is_primary_before
        name: is_primary_before
        data_type: boolean
        description: Whether it is significant before the change, and part of no longer n-gram that is.
      - &is_primary_after
        name: is_primary_after
        data_type: boolean
        description: The same after the change.

  - name: safety_text__primary_changes
    description: The rows of `safety_text__ngram_changes` for people to read. Constituents are folded into their primary, so a template is one row.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__primary_changes_grain
          arguments: {columns: [author_id, ngram]}
    columns:
      - *author_id
      - *ngram
      - *n_words
      - *n_notes_before
      - *n_notes_after
      - *total_notes_before
      - *total_notes_after
      - *share_before
      - *share_after
      - *share_change
      - *z_score
      - *p_value
      - *q_value
      - *direction
      - *is_significant_before
      - *is_significant_after
      - *crossed_threshold
      - *is_primary_before
      - *is_primary_after
      - name: change_rank
        data_type: bigint
        description: 1 for the author's largest change of share, in either direction. Ties share a rank.

  - name: safety_text__shared_changes
    description: One row per n-gram and direction in which it moved for two or more authors.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__shared_changes_grain
          arguments: {columns: [ngram, direction]}
    columns:
      - name: ngram
        data_type: string
        description: "{{ doc('safety_text__note_ngram') }}"
      - name: direction
        data_type: string
        description: "`rose` or `fell`."
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__note_ngram_words') }}"
      - name: n_authors
        data_type: bigint
        description: The authors for whom it moved that way, with a q-value under 0.05.
      - name: n_compared_authors
        data_type: bigint
        description: All compared authors.
      - name: n_notes_before
        data_type: bigint
        description: The notes that hold it before the change, of the authors for whom it moved.
      - name: n_notes_after
        data_type: bigint
        description: The same after the change.
      - name: total_notes_before
        data_type: bigint
        description: All of those authors' compared notes before the change.
      - name: total_notes_after
        data_type: bigint
        description: The same after the change.
      - name: share_before
        data_type: double
        description: The share of their notes before the change that hold it.
      - name: share_after
        data_type: double
        description: The same after the change.
      - name: is_primary
        data_type: boolean
        description: False where the n-gram with one more word, at either end, moved the same way for as many authors.

  - name: safety_text__author_periods
    description: One row per compared author and period, with counts of their notes and significant n-grams.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__author_periods_grain
          arguments: {columns: [author_id, period]}
    columns:
      - name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: n_notes
        data_type: bigint
        description: The compared notes.
      - name: n_note_words
        data_type: bigint
        description: Their words, after cleaning.
      - name: n_template_words
        data_type: bigint
        description: Those of the words that are template.
      - name: template_share
        data_type: double
        description: The share of the words that are template. NULL where there are no words.
      - name: n_ngrams
        data_type: bigint
        description: Significant n-grams, long constituents included.
      - name: n_primary
        data_type: bigint
        description: Those that are primary.
      - name: n_constituent
        data_type: bigint
        description: Those that are not.
      - name: mean_primary_words
        data_type: double
        description: The mean length of the primary n-grams. NULL where there are none.
      - name: max_ngram_words
        data_type: integer
        description: The length of the longest. NULL where there are none.

  - name: safety_text__ngram_lengths
    description: One row per author, period and length that a significant n-gram has.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__ngram_lengths_grain
          arguments: {columns: [author_id, period, n_words]}
    columns:
      - name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: n_words
        data_type: integer
        description: The length, in words.
      - name: n_ngrams
        data_type: bigint
        description: Significant n-grams of that length, long constituents included.
      - name: n_primary
        data_type: bigint
        description: Those that are primary.
      - name: n_constituent
        data_type: bigint
        description: Those that are not.

  - name: safety_text__ngram_regression
    description: One row per kind of n-gram, with the least-squares line of authors' counts after the change on their counts before.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__ngram_regression_grain
          arguments: {columns: [ngram_kind]}
    columns:
      - name: ngram_kind
        data_type: string
        description: "`all` significant n-grams, or only `primary` ones."
      - name: n_authors
        data_type: bigint
        description: The compared authors, each one point.
      - name: mean_before
        data_type: double
        description: Their mean count before the change.
      - name: mean_after
        data_type: double
        description: Their mean count after.
      - name: slope
        data_type: double
        description: The line's slope. NULL where every count before is the same.
      - name: slope_error
        data_type: double
        description: Its standard error. NULL under three authors.
      - name: intercept
        data_type: double
        description: The line's intercept.
      - name: intercept_error
        data_type: double
        description: Its standard error. NULL under three authors.
      - name: r_squared
        data_type: double
        description: The share of the variance after that the line explains.

  - name: safety_text__phrase_months
    description: One row per tracked phrase and month that has compared notes.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__phrase_months_grain
          arguments: {columns: [phrase, month]}
    columns:
      - name: phrase
        data_type: string
        description: A phrase of `safety_text__tracked_phrases`, cleaned as notes are.
      - name: month
        data_type: date
        description: The month's first day.
      - name: n_notes
        data_type: bigint
        description: The month's compared notes.
      - name: n_notes_with
        data_type: bigint
        description: Those that hold the phrase, once or more.
      - name: per_1000_notes
        data_type: double
        description: How many in 1,000 hold it.

  - name: safety_text__note_templates
    description: One row per compared note, with the share of its words that are template.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__note_templates_grain
          arguments: {columns: [note_id]}
    columns:
      - name: note_id
        data_type: string
        description: The note's id, as text.
      - name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: written_at
        data_type: timestamp
        description: When it was written.
      - name: n_words
        data_type: bigint
        description: Its words, after cleaning.
      - name: n_template_words
        data_type: bigint
        description: Those within a significant n-gram of its author and period that has at least `safety_text__min_template_words` words.
      - name: template_share
        data_type: double
        description: The second count over the first. NULL for a note with no words.

  - name: safety_text__author_merges
    description: One row per period and step of its merge tree. Each side of a merge is an earlier step or one author.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__author_merges_grain
          arguments: {columns: [period, step]}
    columns:
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: step
        data_type: integer
        description: The merge's turn, from 1.
      - name: left_step
        data_type: integer
        description: The step that made one side. NULL where that side is one author.
      - name: left_author_id
        data_type: string
        description: That one author, and otherwise NULL.
      - name: right_step
        data_type: integer
        description: The step that made the other side. NULL where that side is one author.
      - name: right_author_id
        data_type: string
        description: That one author, and otherwise NULL.
      - name: n_authors
        data_type: bigint
        description: The authors of both sides.
      - name: n_shared_ngrams
        data_type: bigint
        description: The n-grams in both lists, long constituents included.
      - name: n_ngrams
        data_type: bigint
        description: The n-grams in either, which are the merged list.
      - name: similarity
        data_type: double
        description: Jaccard's index, the first count over the second. NULL where both lists are empty.

  - name: safety_text__author_clusters
    description: One row per period and compared author, with their cluster.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__author_clusters_grain
          arguments: {columns: [period, author_id]}
    columns:
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: author_id
        data_type: string
        description: "{{ doc('safety_text__compared_author_id') }}"
      - name: cluster_number
        data_type: integer
        description: The cluster's number within the period, from 1 for the largest. The periods' numbers are unrelated.
      - name: n_authors
        data_type: bigint
        description: The cluster's authors.
      - name: step
        data_type: integer
        description: The step of `safety_text__author_merges` that completed the cluster. NULL for a cluster of one.

  - name: safety_text__cluster_ngrams
    description: One row per period, cluster and n-gram that is significant for one of its authors. Over 120 words, only those primary for an author or for the cluster.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - safety_text.grain:
          name: safety_text__cluster_ngrams_grain
          arguments: {columns: [period, cluster_number, ngram]}
    columns:
      - name: period
        data_type: string
        description: "{{ doc('safety_text__note_period') }}"
      - name: cluster_number
        data_type: integer
        description: The cluster, in `safety_text__author_clusters`.
      - name: ngram
        data_type: string
        description: "{{ doc('safety_text__note_ngram') }}"
      - name: n_words
        data_type: integer
        description: "{{ doc('safety_text__note_ngram_words') }}"
      - name: n_members_with
        data_type: bigint
        description: The cluster's authors for whom the n-gram is significant.
      - name: n_members
        data_type: bigint
        description: All of the cluster's authors.
      - name: n_others_with
        data_type: bigint
        description: The other compared authors for whom it is significant.
      - name: n_others
        data_type: bigint
        description: All of the other compared authors.
      - name: sensitivity
        data_type: double
        description: The share of the cluster's authors who have it.
      - name: specificity
        data_type: double
        description: The share of the others who do not. NULL where there are no others.
      - name: is_distinctive
        data_type: boolean
        description: Whether sensitivity is at least 60% and specificity at least 80%.
      - name: is_primary
        data_type: boolean
        description: Whether it is distinctive, and part of no longer n-gram that is distinctive of the cluster.

  - name: int_safety_text__note_words
    description: One row per note that has an author, with its period and the hashes of its words.

  - name: int_safety_text__compared_notes
    description: One row per compared note, with its bit in a block of notes and the limits of its author and period.

  - name: int_safety_text__frequent_words
    description: One row per author and word that is significant in either period.

  - name: int_safety_text__frequent_pairs
    description: One row per author and pair of words that is significant in either period.

  - name: int_safety_text__passages
    description: One row per author and distinct stretch of significant pairs, with the notes that hold it.

  - name: int_safety_text__chains
    description: One row per passage of six or more words, cut wherever any passage's wording forks.

  - name: int_safety_text__passage_spans
    description: One row per place in a passage where a family of three or more words may be significant.

  - name: int_safety_text__frequent_spans
    description: One row per author and family of three or more words that is significant in either period.

  - name: int_safety_text__families
    description: One row per author and significant family, which is an n-gram with the shorter ones that never occur without it.

  - name: int_safety_text__family_changes
    description: One row per author and significant family, with whether it is primary and the test of its change.

  - name: int_safety_text__ngram_owners
    description: One row per period and set of authors, with how many n-grams are significant for just that set.

  - name: int_safety_text__cluster_families
    description: One row per period, cluster and family that is significant for one of its authors.
