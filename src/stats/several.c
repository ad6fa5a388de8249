/* Several comparisons at once, and groups. Among twenty tests, one passes at 5% by luck alone. */
#include <math.h>

#include "f1.h"
#include "metrics/outcomes.h"

/*
 * Holm's method multiplies the smallest of n p-values by n, the next by n - 1 and so on, and lets
 * none fall below an earlier one. Runs and groups are few, so counting ranks is cheap enough.
 */
void f1_holm(const double *p_values, size_t count, double level, double *corrected,
             double *levels) {
  /* `levels` first holds each p-value times the number of those that are as large. */
  for (size_t i = 0; i < count; i++) {
    double as_large = 0;
    for (size_t j = 0; j < count; j++) as_large += p_values[j] >= p_values[i];
    levels[i] = p_values[i] * as_large;
  }
  for (size_t i = 0; i < count; i++) {
    corrected[i] = levels[i];
    for (size_t j = 0; j < count; j++) {
      if (p_values[j] < p_values[i]) corrected[i] = fmax(corrected[i], levels[j]);
    }
  }
  /* p times a factor is below 1 - level exactly when p is below (1 - level) over that factor. */
  for (size_t i = 0; i < count; i++) {
    double factor = p_values[i] > 0 ? corrected[i] / p_values[i] : (double)count;
    levels[i] = fmin(1 - (1 - level) / factor, 1 - 0x1p-53);
    if (corrected[i] > 1) corrected[i] = 1;
  }
}

void f1_spread_of(const double *values, size_t count, f1_spread *spread) {
  double sum = 0;
  double known = 0;
  for (size_t i = 0; i < count; i++) {
    if (isnan(values[i])) continue;
    sum += values[i];
    known++;
  }
  double mean = f1_divide(sum, known, NAN);
  double squares = 0;
  for (size_t i = 0; i < count; i++) {
    if (!isnan(values[i])) squares += (values[i] - mean) * (values[i] - mean);
  }
  *spread = (f1_spread){mean, known > 1 ? sqrt(squares / (known - 1)) : NAN};
}

/* Bonferroni's share of the false alarms. Only one end of each interval can raise one. */
double f1_group_level(double level, size_t group_count) {
  return 1 - 2 * (1 - level) / fmax((double)group_count, 2);
}

/*
 * Newcombe's way to join two intervals: each margin stands for a standard error, and those of
 * independent scores add as the sides of a right triangle. It asks for less than that the intervals
 * do not overlap, and inherits their care for small and perfect groups.
 */
bool f1_is_worse(const f1_interval *group, const f1_interval *rest) {
  double up = group->high - group->value;
  double down = rest->value - rest->low;
  return rest->value - group->value > sqrt(up * up + down * down);
}
