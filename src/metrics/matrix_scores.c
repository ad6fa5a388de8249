/*
 * Scores of a whole matrix. MCC and kappa are built from sums of non-negative terms: the textbook
 * forms subtract near-equal squares of the total, and lose digits when one class dominates.
 */
#include <math.h>

#include "outcomes.h"

typedef double (*margin)(const f1_outcomes *);

double f1_accuracy(const f1_outcomes *outcomes, size_t class_count) {
  f1_outcomes pooled = f1_pool(outcomes, class_count);
  return f1_divide(pooled.tp, f1_true_total(&pooled), NAN);
}

double f1_hamming_loss(const f1_outcomes *outcomes, size_t class_count) {
  f1_outcomes pooled = f1_pool(outcomes, class_count);
  return f1_divide(pooled.fn, f1_true_total(&pooled), NAN);
}

double f1_balanced_accuracy(const f1_outcomes *outcomes, size_t class_count, bool adjusted) {
  double mean_recall = f1_average_score(outcomes, class_count, F1_RECALL, 1, NAN, F1_MACRO);
  if (!adjusted) return mean_recall;
  double true_classes = 0;
  for (size_t i = 0; i < class_count; i++) true_classes += f1_true_total(&outcomes[i]) > 0;
  /* One class divides by zero: NaN or minus infinity, as in scikit-learn. */
  double chance = 1 / true_classes;
  return (mean_recall - chance) / (1 - chance);
}

/* The sum, over classes j < i, of earlier(j) * later(i) * distance(i, j), in one pass. */
static double sum_over_pairs(const f1_outcomes *outcomes, size_t class_count, margin earlier,
                             margin later, f1_kappa_weights weights, double unit) {
  /* The classes passed so far, each times its distance to the power 0, 1 and 2. */
  double moments[3] = {0, 0, 0};
  double sum = 0;
  for (size_t i = 0; i < class_count; i++) {
    sum += later(&outcomes[i]) / unit * moments[weights];
    moments[0] += earlier(&outcomes[i]) / unit;
    moments[2] += 2 * moments[1] + moments[0];
    moments[1] += moments[0];
  }
  return sum;
}

static double variance_of(const f1_outcomes *outcomes, size_t class_count, margin side,
                          double unit) {
  return 2 * sum_over_pairs(outcomes, class_count, side, side, F1_UNWEIGHTED, unit);
}

double f1_matthews(const f1_outcomes *outcomes, size_t class_count, double zero_division) {
  double unit = f1_unit_of(f1_support(outcomes, class_count, NULL));
  double covariance = 0;
  for (size_t i = 0; i < class_count; i++) {
    const f1_outcomes *one = &outcomes[i];
    covariance += one->tp / unit * (one->tn / unit) - one->fp / unit * (one->fn / unit);
  }
  double spread = sqrt(variance_of(outcomes, class_count, f1_true_total, unit) *
                       variance_of(outcomes, class_count, f1_predicted_total, unit));
  double correlation = f1_divide(covariance, spread, zero_division);
  /* Rounding can overshoot a perfect score by one digit. */
  return fabs(correlation) > 1 ? copysign(1, correlation) : correlation;
}

static double distance_between(const f1_cell *cell, f1_kappa_weights weights) {
  double distance = fabs((double)cell->truth - (double)cell->predicted);
  return weights == F1_QUADRATIC ? distance * distance : distance;
}

double f1_kappa(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                size_t cell_count, f1_kappa_weights weights) {
  f1_outcomes pooled = f1_pool(outcomes, class_count);
  double total = f1_true_total(&pooled);
  double unit = f1_unit_of(total);
  double observed = 0;
  if (weights == F1_UNWEIGHTED) {
    observed = pooled.fn / unit;
  } else {
    for (size_t i = 0; i < cell_count; i++) {
      observed += distance_between(&cells[i], weights) * (cells[i].count / unit);
    }
  }
  double by_chance =
      sum_over_pairs(outcomes, class_count, f1_true_total, f1_predicted_total, weights, unit) +
      sum_over_pairs(outcomes, class_count, f1_predicted_total, f1_true_total, weights, unit);
  return 1 - f1_divide(observed * (total / unit), by_chance, NAN);
}
