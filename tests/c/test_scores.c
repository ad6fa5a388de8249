/* The formulas on TP 30, FP 10, FN 20, TN 40, worked out by hand. */
#include "check.h"
#include "f1.h"

int main(void) {
  f1_cell cells[] = {{1, 1, 25}, {0, 1, 10}, {1, 0, 20}, {0, 0, 40}, {1, 1, 5}};
  size_t cell_count = 5;
  CHECK(f1_merge_cells(cells, &cell_count) == F1_OK && cell_count == 4);
  f1_outcomes outcomes[2];
  f1_outcomes_of_cells(cells, cell_count, outcomes, 2);

  const double expected[] = {[F1_PRECISION] = 0.75,
                             [F1_RECALL] = 0.6,
                             [F1_SPECIFICITY] = 0.8,
                             [F1_FBETA] = 150.0 / 240,
                             [F1_JACCARD] = 0.5};
  for (int metric = F1_PRECISION; metric <= F1_JACCARD; metric++) {
    double scores[2];
    f1_class_scores(outcomes, 2, (f1_metric)metric, 2, 0, scores);
    CHECK_CLOSE(scores[1], expected[metric]);
  }
  CHECK_CLOSE(f1_average_score(outcomes, 2, F1_FBETA, 1, 0, F1_MACRO), (8.0 / 11 + 2.0 / 3) / 2);
  CHECK_CLOSE(f1_of_macro_averages(outcomes, 2, 0), 119.0 / 169);
  CHECK_CLOSE(f1_accuracy(outcomes, 2), 0.7);
  CHECK_CLOSE(f1_hamming_loss(outcomes, 2), 0.3);
  CHECK_CLOSE(f1_balanced_accuracy(outcomes, 2, true), 0.4);
  CHECK_CLOSE(f1_matthews(outcomes, 2, 0), 1 / sqrt(6));
  CHECK_CLOSE(f1_kappa(outcomes, 2, cells, cell_count, F1_QUADRATIC), 0.4);

  const uint32_t absent[] = {F1_NO_CLASS};
  f1_outcomes picked;
  f1_pick_classes(outcomes, 2, absent, 1, &picked);
  CHECK(picked.tn == 100 && isnan(f1_average_score(&picked, 1, F1_FBETA, 1, NAN, F1_MACRO)));
  f1_cell_shares(cells, cell_count, outcomes, F1_SHARE_OF_PREDICTED);
  CHECK_CLOSE(cells[3].count, 0.75);
  return 0;
}
