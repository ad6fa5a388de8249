/*
 * The loops that touch every row. Each has a portable form, and a WebAssembly SIMD form with the
 * same results. F1_KERNEL(name) is the form to call in this build.
 */
#ifndef F1_KERNELS_H
#define F1_KERNELS_H

#include "f1.h"
#include "pragmas.h"

typedef struct {
  int low, high;
} f1_range;

#define F1_EMPTY_RANGE ((f1_range){INT16_MAX, INT16_MIN})

/* f1_weigh_pairs adds lane_offsets[i % F1_LANES] to entry i. */
enum { F1_LANES = 8 };

/*
 * Converts labels to int16_t and widens `range` to hold them. A value that is not a whole number
 * strictly between INT16_MIN and INT16_MAX becomes one of those two.
 */
void f1_narrow_portable(const void *values, f1_type type, size_t count, int16_t *labels,
                        f1_range *range);

/* out[i] = major[i] * radix + minor[i] + lane offset, modulo 2^16. `out` may be `major`. */
void f1_weigh_pairs_portable(const uint16_t *major, const uint16_t *minor, size_t count,
                             uint16_t radix, const uint16_t *lane_offsets, uint16_t *out);

/*
 * Narrowing and two rounds of weighing in one pass, for the commonest type. Of each 16 rows, row i
 * and row i + 8 make one entry of `out`: their cell offsets in a table of `range`, as two digits,
 * plus the lane offset. Returns false if a label is outside `range`, which must hold at most 16
 * labels and neither INT16_MIN nor INT16_MAX. `count` must be a multiple of 16.
 */
bool f1_pair_int32_portable(const int32_t *truth, const int32_t *predicted, size_t count,
                            f1_range range, const uint16_t *lane_offsets, uint16_t *out);

/* Adds rows of 0/1 bytes to table[truth * 2 + predicted]. With any other byte: false, no change. */
bool f1_count_bits_portable(const uint8_t *truth, const uint8_t *predicted, size_t count,
                            size_t *table);

/* Adds the four cells that follow from how many truths, predictions and whole rows are 1. */
static inline void f1_add_bit_sums(size_t *table, size_t count, size_t truths, size_t predictions,
                                   size_t both) {
  table[0] += count - truths - predictions + both;
  table[1] += predictions - both;
  table[2] += truths - both;
  table[3] += both;
}

#ifdef __wasm_simd128__
void f1_narrow_simd(const void *values, f1_type type, size_t count, int16_t *labels,
                    f1_range *range);
void f1_weigh_pairs_simd(const uint16_t *major, const uint16_t *minor, size_t count, uint16_t radix,
                         const uint16_t *lane_offsets, uint16_t *out);
bool f1_pair_int32_simd(const int32_t *truth, const int32_t *predicted, size_t count,
                        f1_range range, const uint16_t *lane_offsets, uint16_t *out);
bool f1_count_bits_simd(const uint8_t *truth, const uint8_t *predicted, size_t count,
                        size_t *table);
#define F1_KERNEL(name) name##_simd
#else
#define F1_KERNEL(name) name##_portable
#endif

#endif
