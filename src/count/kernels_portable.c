#include "kernels.h"
#include "values.h"

enum { WIDE_BLOCK = 256 };

static int16_t saturate(int64_t label) {
  if (label < INT16_MIN) return INT16_MIN;
  return (int16_t)(label > INT16_MAX ? INT16_MAX : label);
}

void f1_narrow_portable(const void *values, f1_type type, size_t count, int16_t *labels,
                        f1_range *range) {
  int64_t wide[WIDE_BLOCK];
  for (size_t done = 0; done < count;) {
    size_t wanted = count - done < WIDE_BLOCK ? count - done : WIDE_BLOCK;
    size_t whole = f1_widen(f1_value_at(values, type, done), type, wanted, wide);
    for (size_t i = 0; i < whole; i++) labels[done++] = saturate(wide[i]);
    if (whole < wanted) labels[done++] = INT16_MAX;
  }
  f1_range seen = *range;
  for (size_t i = 0; i < count; i++) {
    if (labels[i] < seen.low) seen.low = labels[i];
    if (labels[i] > seen.high) seen.high = labels[i];
  }
  *range = seen;
}

void f1_weigh_pairs_portable(const uint16_t *major, const uint16_t *minor, size_t count,
                             uint16_t radix, const uint16_t *lane_offsets, uint16_t *out) {
  for (size_t i = 0; i < count; i++) {
    out[i] = (uint16_t)((uint32_t)major[i] * radix + minor[i] + lane_offsets[i % F1_LANES]);
  }
}

bool f1_pair_int32_portable(const int32_t *truth, const int32_t *predicted, size_t count,
                            f1_range range, const uint16_t *lane_offsets, uint16_t *out) {
  uint32_t span = (uint32_t)(range.high - range.low + 1);
  bool outside = false;
  for (size_t row = 0; row < count; row += 16) {
    for (size_t lane = 0; lane < F1_LANES; lane++) {
      size_t first = row + lane;
      int32_t labels[] = {truth[first], predicted[first], truth[first + 8], predicted[first + 8]};
      uint32_t offset = 0;
      for (size_t i = 0; i < 4; i++) {
        uint32_t digit = (uint32_t)labels[i] - (uint32_t)range.low;
        outside |= digit >= span;
        offset = offset * span + digit;
      }
      out[row / 2 + lane] = (uint16_t)(offset + lane_offsets[lane]);
    }
  }
  return !outside;
}

bool f1_count_bits_portable(const uint8_t *truth, const uint8_t *predicted, size_t count,
                            size_t *table) {
  size_t truths = 0;
  size_t predictions = 0;
  size_t both = 0;
  unsigned any_bits = 0;
  for (size_t i = 0; i < count; i++) {
    truths += truth[i];
    predictions += predicted[i];
    both += truth[i] & predicted[i];
    any_bits |= truth[i] | predicted[i];
  }
  if (any_bits > 1) return false;
  f1_add_bit_sums(table, count, truths, predictions, both);
  return true;
}
