/* Scores of one class against the rest, and their averages. */
#include <math.h>

#include "class_scores.h"

double f1_score(const f1_outcomes *outcomes, f1_metric metric, double beta, double zero_division) {
  switch (metric) {
  case F1_PRECISION:
    return f1_divide(outcomes->tp, f1_predicted_total(outcomes), zero_division);
  case F1_RECALL:
    return f1_divide(outcomes->tp, f1_true_total(outcomes), zero_division);
  case F1_SPECIFICITY:
    return f1_divide(outcomes->tn, outcomes->tn + outcomes->fp, zero_division);
  case F1_FBETA:
    return f1_fbeta(outcomes, beta, zero_division);
  case F1_JACCARD:
    return f1_divide(outcomes->tp, outcomes->tp + outcomes->fp + outcomes->fn, zero_division);
  }
  return NAN;
}

void f1_class_scores(const f1_outcomes *outcomes, size_t class_count, f1_metric metric, double beta,
                     double zero_division, double *scores) {
  for (size_t i = 0; i < class_count; i++) {
    scores[i] = f1_score(&outcomes[i], metric, beta, zero_division);
  }
}

double f1_average_score(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double beta, double zero_division, f1_average average) {
  if (average == F1_MICRO) {
    f1_outcomes pooled = f1_pool(outcomes, class_count);
    return f1_score(&pooled, metric, beta, zero_division);
  }
  f1_mean mean = {0, 0, 0, 0};
  for (size_t i = 0; i < class_count; i++) {
    f1_add_to_mean(&mean, f1_score(&outcomes[i], metric, beta, zero_division),
                   f1_true_total(&outcomes[i]));
  }
  return average == F1_WEIGHTED ? f1_weighted_mean(&mean) : f1_plain_mean(&mean);
}

double f1_fbeta_of(double precision, double recall, double beta) {
  if (beta == 0) return precision;
  if (isinf(beta)) return recall;
  /* Any table with this precision and recall will do. Two zeros give 0, whatever the 0/0 rule. */
  double tp = precision * recall;
  return f1_fbeta(&(f1_outcomes){tp, recall - tp, precision - tp, 0}, beta, 0);
}

double f1_of_macro_averages(const f1_outcomes *outcomes, size_t class_count, double zero_division) {
  double precision =
      f1_average_score(outcomes, class_count, F1_PRECISION, 1, zero_division, F1_MACRO);
  double recall = f1_average_score(outcomes, class_count, F1_RECALL, 1, zero_division, F1_MACRO);
  return f1_fbeta_of(precision, recall, 1);
}
