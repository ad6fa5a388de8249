/* Whether scores are finite, and whether they are probabilities. */
#include <float.h>
#include <math.h>

#include "pragmas.h"
#include "score_at.h"

/* Float32 arithmetic can leave a probability a few digits past 0 or 1. */
static const double OVERSHOOT = 1e-6;

/* Rounding to two decimals moves a probability by up to this. Over many columns, the moves cancel.
 */
static const double ROUNDING = 0.005;
static const double MOST_ROUNDING = 0.05;

static bool are_near(const void *scores, f1_type type, size_t count, double centre, double reach) {
  if (type == F1_FLOAT32) {
    const float *narrow = scores;
    float narrow_reach = (float)fmin(reach, FLT_MAX);
    int32_t faults = 0;
    F1_VECTORIZE
    for (size_t i = 0; i < count; i++)
      faults += !(fabsf(narrow[i] - (float)centre) <= narrow_reach);
    return faults == 0;
  }
  const double *wide = scores;
  int64_t faults = 0;
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) faults += !(fabs(wide[i] - centre) <= reach);
  return faults == 0;
}

/* The pass without branches nearly always settles it. Only a fault is looked for one by one. */
static size_t leading_near(const void *scores, f1_type type, size_t count, double centre,
                           double reach) {
  if (are_near(scores, type, count, centre, reach)) return count;
  size_t valid = 0;
  while (are_near(f1_scores_from(scores, type, valid), type, 1, centre, reach)) valid++;
  return valid;
}

size_t f1_finite_scores(const void *scores, f1_type type, size_t count) {
  return leading_near(scores, type, count, 0, DBL_MAX);
}

size_t f1_unit_scores(const void *scores, f1_type type, size_t count) {
  return leading_near(scores, type, count, 0.5, 0.5 + OVERSHOOT);
}

size_t f1_normalized_rows(const void *scores, f1_type type, size_t rows, size_t columns) {
  double tolerance = fmin(ROUNDING * (double)columns, MOST_ROUNDING) + OVERSHOOT;
  for (size_t row = 0; row < rows; row++) {
    const void *first = f1_scores_from(scores, type, row * columns);
    double sum = 0;
    F1_VECTORIZE_ROW
    for (size_t i = 0; i < columns; i++) sum += f1_score_at(first, type, i);
    if (!(fabs(sum - 1) <= tolerance)) return row;
  }
  return rows;
}
