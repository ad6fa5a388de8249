/* The difference between two models on the same rows. docs/statistics.md gives the methods. */
#include <stdlib.h>
#include <string.h>

#include "difference.h"
#include "joint.h"
#include "metrics/outcomes.h"

/* Writes both models' outcomes, and returns the rows on which their predictions differ. */
static double count_models(const f1_joint *joint, size_t class_count, f1_outcomes *a,
                           f1_outcomes *b) {
  memset(a, 0, class_count * sizeof *a);
  memset(b, 0, class_count * sizeof *b);
  double disagreements = 0;
  for (size_t i = 0; i < joint->cell_count; i++) {
    const f1_joint_cell *cell = &joint->cells[i];
    f1_add_outcome(a, cell->truth, cell->a, cell->count);
    f1_add_outcome(b, cell->truth, cell->b, cell->count);
    if (cell->a != cell->b) disagreements += cell->count;
  }
  f1_fill_true_negatives(a, class_count);
  f1_fill_true_negatives(b, class_count);
  return disagreements;
}

/* A class that a model's average skips must not lend its true negatives to a micro average. */
static void clear_skipped(f1_outcomes *outcomes, const f1_scoring *scoring) {
  for (size_t i = 0; scoring->skip_absent && i < scoring->class_count; i++) {
    if (f1_true_total(&outcomes[i]) + outcomes[i].fp == 0) outcomes[i].tn = 0;
  }
}

/* A row that is hard for both models moves both scores alike, and so adds next to nothing. */
static double paired_variance(const f1_joint *joint, const f1_influences *a,
                              const f1_influences *b) {
  f1_correct_slopes(a);
  f1_correct_slopes(b);
  double background = f1_background_effect(b) - f1_background_effect(a);
  double variance = 0;
  for (size_t i = 0; i < joint->cell_count; i++) {
    const f1_joint_cell *cell = &joint->cells[i];
    double effect = background + f1_row_effect(b, cell->truth, cell->b) -
                    f1_row_effect(a, cell->truth, cell->a);
    variance += cell->count * effect * effect;
  }
  return variance;
}

static void test_exactly(const f1_joint *joint, size_t averaged_count, double level,
                         f1_comparison *result) {
  double rows = 0;
  double only_a = 0;
  double only_b = 0;
  for (size_t i = 0; i < joint->cell_count; i++) {
    const f1_joint_cell *cell = &joint->cells[i];
    if (cell->truth >= averaged_count) continue;
    rows += cell->count;
    if (cell->a == cell->b) continue;
    if (cell->a == cell->truth) only_a += cell->count;
    if (cell->b == cell->truth) only_b += cell->count;
  }
  f1_mcnemar(only_a, only_b, rows, level, result);
}

f1_status f1_compare(const f1_joint *joint, size_t class_count, const f1_scoring *scoring,
                     double level, f1_outcomes *outcomes, f1_comparison *comparison) {
  f1_outcomes *outcomes_b = calloc(class_count, sizeof *outcomes_b);
  f1_influence *classes = calloc(scoring->class_count, 2 * sizeof *classes);
  bool has_room = outcomes_b && classes;
  if (has_room) {
    double disagreements = count_models(joint, class_count, outcomes, outcomes_b);
    double rows = f1_grand_total(outcomes);
    clear_skipped(outcomes, scoring);
    clear_skipped(outcomes_b, scoring);
    f1_influences a = f1_influences_of(outcomes, scoring, classes);
    f1_influences b = f1_influences_of(outcomes_b, scoring, classes + scoring->class_count);
    *comparison = (f1_comparison){a.value, b.value, b.value - a.value, 0, 0, 0, disagreements};
    f1_uncertainty doubt = {
        .metric = scoring->metric,
        .bias = f1_bias_of(&b) - f1_bias_of(&a),
        .disagreement_variance = f1_disagreement_variance(&a, &b, class_count),
        .freedom = fmax(rows - 1, 1),
    };
    doubt.variance = paired_variance(joint, &a, &b);
    f1_paired_t(&doubt, level, comparison);
    bool is_share = scoring->metric == F1_RECALL && scoring->average == F1_MICRO;
    if (is_share && !isnan(a.value)) test_exactly(joint, scoring->class_count, level, comparison);
  }
  free(outcomes_b);
  free(classes);
  return has_room ? F1_OK : F1_OUT_OF_MEMORY;
}
