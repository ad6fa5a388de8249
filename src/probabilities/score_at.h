#ifndef F1_SCORE_AT_H
#define F1_SCORE_AT_H

#include "f1.h"

/* Scores are F1_FLOAT32 or F1_FLOAT64. The compiler makes a copy of a hot loop for each. */
static inline double f1_score_at(const void *scores, f1_type type, size_t index) {
  return type == F1_FLOAT32 ? ((const float *)scores)[index] : ((const double *)scores)[index];
}

static inline const void *f1_scores_from(const void *scores, f1_type type, size_t index) {
  return (const char *)scores + index * (type == F1_FLOAT32 ? sizeof(float) : sizeof(double));
}

#endif
