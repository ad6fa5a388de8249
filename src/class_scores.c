/* Scores of one class against the rest, and their averages. */
#include <math.h>

#include "outcomes.h"

/* (1 + b^2) TP / (b^2 (TP + FN) + TP + FP): from counts, so it exists where precision does not. */
static double fbeta(const f1_outcomes *outcomes, double beta, double zero_division) {
  double squared = beta * beta;
  /* Above 1, both sides are divided by b^2, so that an infinite beta gives recall. */
  double recall_weight = squared > 1 ? 1 : squared;
  double precision_weight = squared > 1 ? 1 / squared : 1;
  return f1_divide((recall_weight + precision_weight) * outcomes->tp,
                   recall_weight * f1_true_total(outcomes) +
                       precision_weight * f1_predicted_total(outcomes),
                   zero_division);
}

static double score(const f1_outcomes *outcomes, f1_metric metric, double beta,
                    double zero_division) {
  switch (metric) {
  case F1_PRECISION:
    return f1_divide(outcomes->tp, f1_predicted_total(outcomes), zero_division);
  case F1_RECALL:
    return f1_divide(outcomes->tp, f1_true_total(outcomes), zero_division);
  case F1_SPECIFICITY:
    return f1_divide(outcomes->tn, outcomes->tn + outcomes->fp, zero_division);
  case F1_FBETA:
    return fbeta(outcomes, beta, zero_division);
  case F1_JACCARD:
    return f1_divide(outcomes->tp, outcomes->tp + outcomes->fp + outcomes->fn, zero_division);
  }
  return NAN;
}

void f1_class_scores(const f1_outcomes *outcomes, size_t class_count, f1_metric metric, double beta,
                     double zero_division, double *scores) {
  for (size_t i = 0; i < class_count; i++) {
    scores[i] = score(&outcomes[i], metric, beta, zero_division);
  }
}

double f1_average_score(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double beta, double zero_division, f1_average average) {
  if (average == F1_MICRO) {
    f1_outcomes pooled = f1_pool(outcomes, class_count);
    return score(&pooled, metric, beta, zero_division);
  }
  double sum = 0;
  double classes = 0;
  double weighted_sum = 0;
  double support = 0;
  for (size_t i = 0; i < class_count; i++) {
    double value = score(&outcomes[i], metric, beta, zero_division);
    if (isnan(value)) continue;
    sum += value;
    classes += 1;
    weighted_sum += value * f1_true_total(&outcomes[i]);
    support += f1_true_total(&outcomes[i]);
  }
  double macro = f1_divide(sum, classes, NAN);
  /* With no support to weight by, scikit-learn takes the plain mean. */
  return average == F1_WEIGHTED ? f1_divide(weighted_sum, support, macro) : macro;
}

double f1_of_macro_averages(const f1_outcomes *outcomes, size_t class_count, double zero_division) {
  double precision =
      f1_average_score(outcomes, class_count, F1_PRECISION, 1, zero_division, F1_MACRO);
  double recall = f1_average_score(outcomes, class_count, F1_RECALL, 1, zero_division, F1_MACRO);
  /* The harmonic mean of two zeros is 0, whatever the 0/0 rule. */
  return f1_divide(2 * precision * recall, precision + recall, 0);
}
