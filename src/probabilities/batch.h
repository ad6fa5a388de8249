/* Reading one row of an f1_batch. */
#ifndef F1_BATCH_H
#define F1_BATCH_H

#include <math.h>

#include "score_at.h"

static inline const void *f1_row_of(const f1_batch *batch, size_t row) {
  return f1_scores_from(batch->scores, batch->type, row * batch->columns);
}

static inline double f1_weight_of(const f1_batch *batch, size_t row) {
  return batch->weights ? batch->weights[row] : 1;
}

/*
 * A condition that is a coin toss, as a factor. A cast would become a choice between two doubles,
 * which WebAssembly engines make with a branch that fails half the time.
 */
static inline double f1_one_if(bool condition) {
  static const volatile double ZERO_AND_ONE[] = {0, 1};
  return ZERO_AND_ONE[condition];
}

/* A lone column is class 0's, and leaves the rest of the probability to any other. */
static inline double f1_probability_of(const f1_batch *batch, size_t row, uint32_t index) {
  const void *scores = f1_row_of(batch, row);
  if (batch->columns > 1) return f1_score_at(scores, batch->type, index);
  return fabs(f1_one_if(index != 0) - f1_score_at(scores, batch->type, 0));
}

#endif
