/* Small facts about outcomes that several formulas share. */
#ifndef F1_OUTCOMES_H
#define F1_OUTCOMES_H

#include <math.h>

#include "f1.h"

/* The one place that decides what 0/0 is. */
static inline double f1_divide(double numerator, double denominator, double zero_division) {
  return denominator == 0 ? zero_division : numerator / denominator;
}

static inline double f1_true_total(const f1_outcomes *outcomes) {
  return outcomes->tp + outcomes->fn;
}

static inline double f1_predicted_total(const f1_outcomes *outcomes) {
  return outcomes->tp + outcomes->fp;
}

static inline double f1_grand_total(const f1_outcomes *outcomes) {
  return outcomes->tp + outcomes->fn + outcomes->fp + outcomes->tn;
}

/* A power of two near the total. Dividing by it is exact, and keeps products of counts in range. */
static inline double f1_unit_of(double total) {
  int exponent = 0;
  (void)frexp(total, &exponent);
  return ldexp(1, exponent);
}

/* Adds rows of one truth and one prediction. True negatives wait for f1_fill_true_negatives. */
static inline void f1_add_outcome(f1_outcomes *outcomes, uint32_t truth, uint32_t predicted,
                                  double count) {
  /* No branch: whether a row is right is a coin toss to the processor. */
  double right = count * (truth == predicted);
  double wrong = count - right;
  outcomes[truth].tp += right;
  outcomes[truth].fn += wrong;
  outcomes[predicted].fp += wrong;
}

void f1_fill_true_negatives(f1_outcomes *outcomes, size_t class_count);

/* The classes' tables added up. */
f1_outcomes f1_pool(const f1_outcomes *outcomes, size_t class_count);

#endif
