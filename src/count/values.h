/* Labels and weights as callers hold them, checked on their original type. */
#ifndef F1_VALUES_H
#define F1_VALUES_H

#include "f1.h"

/* The address of values[index]. */
const void *f1_value_at(const void *values, f1_type type, size_t index);

/* Converts labels up to the first that is not a whole int64_t, and returns how many it did. */
size_t f1_widen(const void *values, f1_type type, size_t count, int64_t *labels);

/* How many weights come before the first that is negative, infinite or NaN. */
size_t f1_valid_weights(const double *weights, size_t count);

#endif
