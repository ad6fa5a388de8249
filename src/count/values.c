#include "values.h"

#include <float.h>

#include "pragmas.h"

const void *f1_value_at(const void *values, f1_type type, size_t index) {
  static const uint8_t sizes[] = {
      [F1_INT8] = 1,   [F1_UINT8] = 1, [F1_INT16] = 2,  [F1_UINT16] = 2,  [F1_INT32] = 4,
      [F1_UINT32] = 4, [F1_INT64] = 8, [F1_UINT64] = 8, [F1_FLOAT32] = 4, [F1_FLOAT64] = 8};
  return (const char *)values + index * sizes[type];
}

static bool is_whole(double value) {
  return value >= -0x1p63 && value < 0x1p63 && (double)(int64_t)value == value;
}

#define WIDEN(element, is_valid)                                                                   \
  for (; done < count; done++) {                                                                   \
    element value = ((const element *)values)[done];                                               \
    if (!(is_valid)) break;                                                                        \
    labels[done] = (int64_t)value;                                                                 \
  }                                                                                                \
  break

size_t f1_widen(const void *values, f1_type type, size_t count, int64_t *labels) {
  size_t done = 0;
  switch (type) {
  case F1_INT8:
    WIDEN(int8_t, true);
  case F1_UINT8:
    WIDEN(uint8_t, true);
  case F1_INT16:
    WIDEN(int16_t, true);
  case F1_UINT16:
    WIDEN(uint16_t, true);
  case F1_INT32:
    F1_VECTORIZE
    WIDEN(int32_t, true);
  case F1_UINT32:
    WIDEN(uint32_t, true);
  case F1_INT64:
    WIDEN(int64_t, true);
  case F1_UINT64:
    WIDEN(uint64_t, value <= INT64_MAX);
  case F1_FLOAT32:
    WIDEN(float, is_whole(value));
  case F1_FLOAT64:
    WIDEN(double, is_whole(value));
  }
  return done;
}

size_t f1_valid_weights(const double *weights, size_t count) {
  /* A loop with no early exit can be vectorised, and nearly always finds nothing. */
  uint64_t faults = 0;
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) faults |= !(weights[i] >= 0) | (weights[i] > DBL_MAX);
  if (!faults) return count;
  size_t valid = 0;
  while (valid < count && weights[valid] >= 0 && weights[valid] <= DBL_MAX) valid++;
  return valid;
}
