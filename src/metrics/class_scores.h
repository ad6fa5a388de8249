/* One class's score, and means of scores, for the files that build on them. */
#ifndef F1_CLASS_SCORES_H
#define F1_CLASS_SCORES_H

#include "outcomes.h"

/* (1 + b^2) TP / (b^2 (TP + FN) + TP + FP): from counts, so it exists where precision does not. */
static inline double f1_fbeta(const f1_outcomes *outcomes, double beta, double zero_division) {
  double squared = beta * beta;
  /* Above 1, both sides are divided by b^2, so that an infinite beta gives recall. */
  double recall_weight = squared > 1 ? 1 : squared;
  double precision_weight = squared > 1 ? 1 / squared : 1;
  return f1_divide((recall_weight + precision_weight) * outcomes->tp,
                   recall_weight * f1_true_total(outcomes) +
                       precision_weight * f1_predicted_total(outcomes),
                   zero_division);
}

double f1_score(const f1_outcomes *outcomes, f1_metric metric, double beta, double zero_division);

/* Running sums of scores. NaN is left out. */
typedef struct {
  double sum, count, weighted_sum, weight;
} f1_mean;

static inline void f1_add_to_mean(f1_mean *mean, double score, double weight) {
  if (isnan(score)) return;
  mean->sum += score;
  mean->count += 1;
  mean->weighted_sum += score * weight;
  mean->weight += weight;
}

static inline double f1_plain_mean(const f1_mean *mean) {
  return f1_divide(mean->sum, mean->count, NAN);
}

/* With nothing to weight by, scikit-learn takes the plain mean. */
static inline double f1_weighted_mean(const f1_mean *mean) {
  return f1_divide(mean->weighted_sum, mean->weight, f1_plain_mean(mean));
}

#endif
