#include "outcomes.h"

#include <string.h>

/*
 * A class's negatives are the other classes' rows, added up. Taking its own rows from the total
 * instead would leave rounding dust where weights should give exactly 0, and hide a 0/0.
 */
void f1_fill_true_negatives(f1_outcomes *outcomes, size_t class_count) {
  double before = 0;
  for (size_t i = 0; i < class_count; i++) {
    outcomes[i].tn = before;
    before += f1_true_total(&outcomes[i]);
  }
  double after = 0;
  for (size_t i = class_count; i-- > 0;) {
    double true_negatives = outcomes[i].tn + after - outcomes[i].fp;
    outcomes[i].tn = true_negatives > 0 ? true_negatives : 0;
    after += f1_true_total(&outcomes[i]);
  }
}

f1_outcomes f1_pool(const f1_outcomes *outcomes, size_t class_count) {
  f1_outcomes sum = {0, 0, 0, 0};
  for (size_t i = 0; i < class_count; i++) {
    sum.tp += outcomes[i].tp;
    sum.fp += outcomes[i].fp;
    sum.fn += outcomes[i].fn;
    sum.tn += outcomes[i].tn;
  }
  return sum;
}

void f1_outcomes_of_cells(const f1_cell *cells, size_t cell_count, f1_outcomes *outcomes,
                          size_t class_count) {
  if (class_count == 0) return;
  memset(outcomes, 0, class_count * sizeof *outcomes);
  for (size_t i = 0; i < cell_count; i++) {
    f1_add_outcome(outcomes, cells[i].truth, cells[i].predicted, cells[i].count);
  }
  f1_fill_true_negatives(outcomes, class_count);
}

void f1_pick_classes(const f1_outcomes *outcomes, size_t class_count, const uint32_t *indexes,
                     size_t picked_count, f1_outcomes *picked) {
  f1_outcomes absent = {0, 0, 0, class_count > 0 ? f1_grand_total(outcomes) : 0};
  for (size_t i = 0; i < picked_count; i++) {
    picked[i] = indexes[i] == F1_NO_CLASS ? absent : outcomes[indexes[i]];
  }
}

double f1_support(const f1_outcomes *outcomes, size_t class_count, double *supports) {
  double sum = 0;
  for (size_t i = 0; i < class_count; i++) {
    double support = f1_true_total(&outcomes[i]);
    if (supports) supports[i] = support;
    sum += support;
  }
  return sum;
}
