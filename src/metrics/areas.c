/* Areas that build on those of curves.c: partial, one class against one, and row by row. */
#include "outcomes.h"
#include "probabilities/score_at.h"

enum { BLOCK_POINTS = 256 };

f1_status f1_partial_roc_auc(f1_ranking *ranking, size_t column, double max_fpr, double *area) {
  f1_status status = f1_ranking_start(ranking, column);
  if (status != F1_OK) return status;
  double thresholds[BLOCK_POINTS];
  f1_outcomes outcomes[BLOCK_POINTS];
  double fpr = 0;
  double tpr = 0;
  double sum = 0;
  size_t count = 0;
  while (fpr < max_fpr && (count = f1_ranking_next(ranking, BLOCK_POINTS, thresholds, outcomes))) {
    for (size_t i = 0; i < count && fpr < max_fpr; i++) {
      double next_fpr = f1_divide(outcomes[i].fp, outcomes[i].fp + outcomes[i].tn, NAN);
      double next_tpr = f1_divide(outcomes[i].tp, f1_true_total(&outcomes[i]), NAN);
      if (next_fpr > max_fpr) {
        next_tpr = tpr + (next_tpr - tpr) * (max_fpr - fpr) / (next_fpr - fpr);
        next_fpr = max_fpr;
      }
      sum += (next_fpr - fpr) * (next_tpr + tpr) / 2;
      fpr = next_fpr;
      tpr = next_tpr;
    }
  }
  /* McClish's scaling: 0.5 for a model that guesses, and 1 for a perfect one. */
  double chance = max_fpr * max_fpr / 2;
  *area = (1 + (sum - chance) / (max_fpr - chance)) / 2;
  return F1_OK;
}

/*
 * The mean of a class's areas against each other class is its area against the rest once every
 * class weighs the same. So one sort a column does the work of one for each pair of classes.
 */
void f1_balance_weights(const uint32_t *truth, const double *weights, size_t rows,
                        const double *supports, double *balanced) {
  for (size_t row = 0; row < rows; row++) {
    balanced[row] = f1_divide(weights ? weights[row] : 1, supports[truth[row]], 0);
  }
}

/*
 * Weighted, the area of a against b counts for the rows of a and of b. Summed over every b, a's
 * share of that is its balanced area, and the shares of the others make its area against the rest.
 */
double f1_one_against_one(const double *balanced_areas, const double *rest_areas,
                          const double *supports, size_t columns) {
  double classes = 0;
  double total = 0;
  for (size_t i = 0; i < columns; i++) {
    classes += supports[i] > 0;
    total += supports[i];
  }
  double sum = 0;
  for (size_t i = 0; i < columns; i++) {
    if (supports[i] == 0) continue;
    double share = supports[i] / total;
    sum += rest_areas
               ? (share * balanced_areas[i] + (1 - share) * rest_areas[i] / (classes - 1)) / 2
               : balanced_areas[i] / classes;
  }
  return sum;
}

f1_status f1_row_areas(const void *scores, f1_type type, const uint8_t *flags, size_t rows,
                       size_t columns, f1_area area, double max_fpr, double *areas) {
  f1_status status = F1_OK;
  for (size_t row = 0; row < rows && status == F1_OK; row++) {
    /* The row's labels are ranked as a column's rows are. */
    f1_ranking *ranking = f1_ranking_new(type, false, columns, 1, false);
    if (!ranking) return F1_OUT_OF_MEMORY;
    size_t first = row * columns;
    f1_ranking_add(ranking, f1_scores_from(scores, type, first), flags + first, NULL, columns);
    f1_curve_summary summary = {0};
    status = f1_summarize_curve(ranking, 0, NAN, &summary);
    areas[row] = area == F1_ROC_AUC ? summary.roc_auc : summary.average_precision;
    if (status == F1_OK && max_fpr < 1)
      status = f1_partial_roc_auc(ranking, 0, max_fpr, &areas[row]);
    f1_ranking_free(ranking);
  }
  return status;
}
