/* WebAssembly SIMD forms of the kernels. Each leaves its last few rows to the portable form. */
#include "kernels.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "values.h"

/* ---- Eight labels of each type, as eight saturated int16 lanes ------------------------------ */

static inline v128_t from_int8(const int8_t *values) { return wasm_i16x8_load8x8(values); }

static inline v128_t from_uint8(const uint8_t *values) { return wasm_u16x8_load8x8(values); }

static inline v128_t from_int16(const int16_t *values) { return wasm_v128_load(values); }

static inline v128_t from_uint16(const uint16_t *values) {
  return wasm_u16x8_min(wasm_v128_load(values), wasm_i16x8_const_splat(INT16_MAX));
}

static inline v128_t from_int32(const int32_t *values) {
  return wasm_i16x8_narrow_i32x4(wasm_v128_load(values), wasm_v128_load(values + 4));
}

static inline v128_t four_uint32(v128_t values) {
  return wasm_u32x4_min(values, wasm_i32x4_const_splat(INT16_MAX));
}

static inline v128_t from_uint32(const uint32_t *values) {
  return wasm_i16x8_narrow_i32x4(four_uint32(wasm_v128_load(values)),
                                 four_uint32(wasm_v128_load(values + 4)));
}

static inline v128_t low_halves(v128_t first, v128_t second) {
  return wasm_i32x4_shuffle(first, second, 0, 2, 4, 6);
}

static inline v128_t high_halves(v128_t first, v128_t second) {
  return wasm_i32x4_shuffle(first, second, 1, 3, 5, 7);
}

static inline v128_t or_too_large(v128_t values, v128_t is_valid) {
  return wasm_v128_bitselect(values, wasm_i32x4_const_splat(INT16_MAX), is_valid);
}

/* A 64-bit value fits 32 bits if its high half only repeats the low half's sign. */
static inline v128_t four_int64(const int64_t *values) {
  v128_t first = wasm_v128_load(values);
  v128_t second = wasm_v128_load(values + 2);
  v128_t low = low_halves(first, second);
  return or_too_large(low, wasm_i32x4_eq(high_halves(first, second), wasm_i32x4_shr(low, 31)));
}

static inline v128_t from_int64(const int64_t *values) {
  return wasm_i16x8_narrow_i32x4(four_int64(values), four_int64(values + 4));
}

static inline v128_t four_uint64(const uint64_t *values) {
  v128_t first = wasm_v128_load(values);
  v128_t second = wasm_v128_load(values + 2);
  return or_too_large(four_uint32(low_halves(first, second)),
                      wasm_i32x4_eq(high_halves(first, second), wasm_i32x4_const_splat(0)));
}

static inline v128_t from_uint64(const uint64_t *values) {
  return wasm_i16x8_narrow_i32x4(four_uint64(values), four_uint64(values + 4));
}

/*
 * Adding 1.5 * 2^23 (2^52 for doubles) rounds a float and leaves the integer in its low bits. That
 * is several times cheaper than WebAssembly's saturating conversion. A value that does not come
 * back the same from the rounding was no whole number.
 */
static inline v128_t four_float32(const float *values) {
  v128_t rounder = wasm_f32x4_const_splat(0x1.8p23F);
  v128_t original = wasm_v128_load(values);
  v128_t shifted = wasm_f32x4_add(original, rounder);
  return or_too_large(wasm_i32x4_sub(shifted, rounder),
                      wasm_f32x4_eq(wasm_f32x4_sub(shifted, rounder), original));
}

static inline v128_t from_float32(const float *values) {
  return wasm_i16x8_narrow_i32x4(four_float32(values), four_float32(values + 4));
}

static inline v128_t four_float64(const double *values) {
  v128_t rounder = wasm_f64x2_const_splat(0x1.8p52);
  v128_t first = wasm_v128_load(values);
  v128_t second = wasm_v128_load(values + 2);
  v128_t rounded = low_halves(wasm_f64x2_add(first, rounder), wasm_f64x2_add(second, rounder));
  v128_t first_back = wasm_f64x2_convert_low_i32x4(rounded);
  v128_t second_back = wasm_f64x2_convert_low_i32x4(wasm_i64x2_shuffle(rounded, rounded, 1, 1));
  return or_too_large(
      rounded, low_halves(wasm_f64x2_eq(first_back, first), wasm_f64x2_eq(second_back, second)));
}

static inline v128_t from_float64(const double *values) {
  return wasm_i16x8_narrow_i32x4(four_float64(values), four_float64(values + 4));
}

/* ---- Kernels -------------------------------------------------------------------------------- */

static int lowest_lane(v128_t lanes) {
  lanes = wasm_i16x8_min(lanes, wasm_i64x2_shuffle(lanes, lanes, 1, 1));
  lanes = wasm_i16x8_min(lanes, wasm_u64x2_shr(lanes, 32));
  return wasm_i16x8_extract_lane(wasm_i16x8_min(lanes, wasm_u64x2_shr(lanes, 16)), 0);
}

/* Flipping every bit reverses the order of signed numbers. */
static int highest_lane(v128_t lanes) { return ~lowest_lane(wasm_v128_not(lanes)); }

#define NARROW(element, convert)                                                                   \
  for (size_t i = 0; i < done; i += 16) {                                                          \
    v128_t first = convert((const element *)values + i);                                           \
    v128_t second = convert((const element *)values + i + 8);                                      \
    wasm_v128_store(labels + i, first);                                                            \
    wasm_v128_store(labels + i + 8, second);                                                       \
    low = wasm_i16x8_min(low, wasm_i16x8_min(first, second));                                      \
    high = wasm_i16x8_max(high, wasm_i16x8_max(first, second));                                    \
  }                                                                                                \
  break

void f1_narrow_simd(const void *values, f1_type type, size_t count, int16_t *labels,
                    f1_range *range) {
  size_t done = count - count % 16;
  v128_t low = wasm_i16x8_splat((int16_t)range->low);
  v128_t high = wasm_i16x8_splat((int16_t)range->high);
  switch (type) {
  case F1_INT8:
    NARROW(int8_t, from_int8);
  case F1_UINT8:
    NARROW(uint8_t, from_uint8);
  case F1_INT16:
    NARROW(int16_t, from_int16);
  case F1_UINT16:
    NARROW(uint16_t, from_uint16);
  case F1_INT32:
    NARROW(int32_t, from_int32);
  case F1_UINT32:
    NARROW(uint32_t, from_uint32);
  case F1_INT64:
    NARROW(int64_t, from_int64);
  case F1_UINT64:
    NARROW(uint64_t, from_uint64);
  case F1_FLOAT32:
    NARROW(float, from_float32);
  case F1_FLOAT64:
    NARROW(double, from_float64);
  }
  *range = (f1_range){lowest_lane(low), highest_lane(high)};
  f1_narrow_portable(f1_value_at(values, type, done), type, count - done, labels + done, range);
}

void f1_weigh_pairs_simd(const uint16_t *major, const uint16_t *minor, size_t count, uint16_t radix,
                         const uint16_t *lane_offsets, uint16_t *out) {
  size_t done = count - count % F1_LANES;
  v128_t radixes = wasm_u16x8_splat(radix);
  v128_t offsets = wasm_v128_load(lane_offsets);
#pragma clang loop unroll_count(4)
  for (size_t i = 0; i < done; i += F1_LANES) {
    v128_t scaled = wasm_i16x8_mul(wasm_v128_load(major + i), radixes);
    v128_t rest = wasm_i16x8_add(wasm_v128_load(minor + i), offsets);
    wasm_v128_store(out + i, wasm_i16x8_add(scaled, rest));
  }
  f1_weigh_pairs_portable(major + done, minor + done, count - done, radix, lane_offsets,
                          out + done);
}

bool f1_pair_int32_simd(const int32_t *truth, const int32_t *predicted, size_t count,
                        f1_range range, const uint16_t *lane_offsets, uint16_t *out) {
  v128_t low = wasm_i16x8_splat((int16_t)range.low);
  v128_t span = wasm_i16x8_splat((int16_t)(range.high - range.low + 1));
  v128_t offsets = wasm_v128_load(lane_offsets);
  v128_t highest = wasm_i16x8_const_splat(0);
#pragma clang loop unroll_count(2)
  for (const int32_t *end = truth + count; truth < end; truth += 16, predicted += 16, out += 8) {
    v128_t first = wasm_i16x8_sub(from_int32(truth), low);
    v128_t second = wasm_i16x8_sub(from_int32(predicted), low);
    v128_t third = wasm_i16x8_sub(from_int32(truth + 8), low);
    v128_t fourth = wasm_i16x8_sub(from_int32(predicted + 8), low);
    /* Read as unsigned, a label below the range is far above it. */
    highest = wasm_u16x8_max(
        highest, wasm_u16x8_max(wasm_u16x8_max(first, second), wasm_u16x8_max(third, fourth)));
    v128_t digits = wasm_i16x8_add(wasm_i16x8_mul(first, span), second);
    digits = wasm_i16x8_add(wasm_i16x8_mul(digits, span), third);
    digits = wasm_i16x8_add(wasm_i16x8_mul(digits, span), fourth);
    wasm_v128_store(out, wasm_i16x8_add(digits, offsets));
  }
  return wasm_i16x8_all_true(wasm_u16x8_lt(highest, span));
}

static size_t sum_of_bytes(v128_t bytes) {
  v128_t sums = wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(bytes));
  return wasm_u32x4_extract_lane(sums, 0) + wasm_u32x4_extract_lane(sums, 1) +
         wasm_u32x4_extract_lane(sums, 2) + wasm_u32x4_extract_lane(sums, 3);
}

bool f1_count_bits_simd(const uint8_t *truth, const uint8_t *predicted, size_t count,
                        size_t *table) {
  /* A byte lane can add up 255 ones before it overflows. */
  enum { RUN = 255 * 16 };
  size_t done = count - count % 16;
  size_t truths = 0;
  size_t predictions = 0;
  size_t both = 0;
  for (size_t start = 0; start < done; start += RUN) {
    size_t end = done - start < RUN ? done : start + RUN;
    v128_t truth_sums = wasm_i8x16_const_splat(0);
    v128_t predicted_sums = truth_sums;
    v128_t both_sums = truth_sums;
    v128_t any_bits = truth_sums;
#pragma clang loop unroll_count(4)
    for (size_t i = start; i < end; i += 16) {
      v128_t left = wasm_v128_load(truth + i);
      v128_t right = wasm_v128_load(predicted + i);
      truth_sums = wasm_i8x16_add(truth_sums, left);
      predicted_sums = wasm_i8x16_add(predicted_sums, right);
      both_sums = wasm_i8x16_add(both_sums, wasm_v128_and(left, right));
      any_bits = wasm_v128_or(any_bits, wasm_v128_or(left, right));
    }
    if (wasm_v128_any_true(wasm_v128_andnot(any_bits, wasm_i8x16_const_splat(1)))) return false;
    truths += sum_of_bytes(truth_sums);
    predictions += sum_of_bytes(predicted_sums);
    both += sum_of_bytes(both_sums);
  }
  if (!f1_count_bits_portable(truth + done, predicted + done, count - done, table)) return false;
  f1_add_bit_sums(table, done, truths, predictions, both);
  return true;
}

#endif
