/* Each kernel of this build (SIMD under Emscripten) against the portable one and arithmetic. */
#include <string.h>

#include "check.h"
#include "count/grid.h"
#include "count/values.h"

#if defined(__EMSCRIPTEN__) && !defined(__wasm_simd128__)
#error "The Emscripten build is meant to test the SIMD kernels."
#endif

static const double AWKWARD[] = {0.5,    -0.0,   1e-30,  32766,    32767,      -32767,   -32768,
                                 65537,  0x1p22, 0x1p23, 0x1p32,   0x1p32 + 1, -0x1p32,  0x1p52,
                                 0x1p63, 1e30,   NAN,    INFINITY, -INFINITY,  -0x1.8p23};

/* Mostly small labels, with now and then an awkward float or a stray byte. */
static void *make_values(f1_type type, size_t count) {
  const char origin[8] = {0};
  size_t size = (size_t)((const char *)f1_value_at(origin, type, 1) - origin);
  unsigned char *values = zeroed(count, size);
  for (size_t i = 0; i < count; i++) {
    int64_t label = (int64_t)random_below(200) - 50;
    bool is_awkward = random_below(16) == 0;
    double real = is_awkward ? AWKWARD[random_below(sizeof AWKWARD / sizeof real)] : (double)label;
    float single = (float)real;
    const void *value = type == F1_FLOAT64 ? (void *)&real : (void *)&label;
    memcpy(values + i * size, type == F1_FLOAT32 ? &single : value, size);
    if (random_below(16) == 0) values[i * size + random_below((uint32_t)size)] ^= 0x80;
  }
  return values;
}

static bool is_refused(int label) { return label == INT16_MIN || label == INT16_MAX; }

static void test_narrow(f1_type type, size_t count) {
  void *values = make_values(type, count);
  int16_t *ours = zeroed(count, sizeof *ours);
  int16_t *portable = zeroed(count, sizeof *portable);
  f1_range range = F1_EMPTY_RANGE;
  f1_range portable_range = F1_EMPTY_RANGE;
  F1_KERNEL(f1_narrow)(values, type, count, ours, &range);
  f1_narrow_portable(values, type, count, portable, &portable_range);
  f1_range expected = F1_EMPTY_RANGE;
  for (size_t i = 0; i < count; i++) {
    int64_t label = 0;
    bool fits = f1_widen(f1_value_at(values, type, i), type, 1, &label) == 1 && label > INT16_MIN &&
                label < INT16_MAX;
    CHECK(fits ? ours[i] == label && portable[i] == label
               : is_refused(ours[i]) && is_refused(portable[i]));
    if (ours[i] < expected.low) expected.low = ours[i];
    if (ours[i] > expected.high) expected.high = ours[i];
  }
  CHECK(range.low == expected.low && range.high == expected.high);
  free(values);
  free(ours);
  free(portable);
}

static const uint16_t LANES[F1_LANES] = {0, 1, 2, 3, 400, 500, 600, 65535};

static void test_weigh_pairs(size_t count) {
  uint16_t *major = make_values(F1_UINT16, count);
  uint16_t *minor = make_values(F1_UINT16, count);
  uint16_t *ours = zeroed(count, sizeof *ours);
  F1_KERNEL(f1_weigh_pairs)(major, minor, count, 100, LANES, ours);
  for (size_t i = 0; i < count; i++) {
    CHECK(ours[i] == (major[i] * 100 + minor[i] + LANES[i % F1_LANES]) % 65536);
  }
  f1_weigh_pairs_portable(major, minor, count, 100, LANES, major);
  CHECK(memcmp(major, ours, count * sizeof *ours) == 0);
  free(major);
  free(minor);
  free(ours);
}

static void test_pair_int32(size_t count) {
  const f1_range range = {-3, 6};
  const int32_t strangers[] = {-4, 7, 65536, INT32_MIN, INT32_MAX};
  int32_t *labels = zeroed(2 * count, sizeof *labels);
  uint16_t *ours = zeroed(count / 2, sizeof *ours);
  uint16_t *portable = zeroed(count / 2, sizeof *portable);
  for (size_t i = 0; i < 2 * count; i++) labels[i] = (int32_t)random_below(10) - 3;
  CHECK(F1_KERNEL(f1_pair_int32)(labels, labels + count, count, range, LANES, ours));
  CHECK(f1_pair_int32_portable(labels, labels + count, count, range, LANES, portable));
  CHECK(memcmp(ours, portable, count / 2 * sizeof *ours) == 0);
  for (size_t i = 0; i<2 * count; i += count> 200 ? 997 : 1) {
    labels[i] = strangers[i % 5];
    CHECK(!F1_KERNEL(f1_pair_int32)(labels, labels + count, count, range, LANES, ours));
    CHECK(!f1_pair_int32_portable(labels, labels + count, count, range, LANES, portable));
    labels[i] = 0;
  }
  free(labels);
  free(ours);
  free(portable);
}

static void test_count_bits(size_t count, bool all_ones) {
  uint8_t *bits = zeroed(2 * count, 1);
  size_t expected[4] = {0};
  size_t ours[4] = {0};
  size_t portable[4] = {0};
  for (size_t i = 0; i < 2 * count; i++) bits[i] = all_ones || random_below(2);
  for (size_t i = 0; i < count; i++) expected[bits[i] * 2 + bits[count + i]]++;
  CHECK(F1_KERNEL(f1_count_bits)(bits, bits + count, count, ours));
  CHECK(f1_count_bits_portable(bits, bits + count, count, portable));
  if (count > 0) {
    bits[random_below((uint32_t)(2 * count))] = 2;
    CHECK(!F1_KERNEL(f1_count_bits)(bits, bits + count, count, ours));
  }
  CHECK(memcmp(ours, expected, sizeof ours) == 0 && memcmp(portable, expected, sizeof ours) == 0);
  free(bits);
}

static void test_length(size_t count) {
  for (int type = F1_INT8; type <= F1_FLOAT64; type++) test_narrow((f1_type)type, count);
  test_weigh_pairs(count);
  if (count % 16 == 0) test_pair_int32(count);
  test_count_bits(count, false);
  test_count_bits(count, true);
}

int main(void) {
  for (size_t count = 0; count <= 300; count++) test_length(count);
  const size_t edges[] = {(size_t)255 * 16, F1_GRID_BLOCK};
  for (size_t edge = 0; edge < 2; edge++) {
    for (size_t count = edges[edge] - 17; count <= edges[edge] + 17; count++) test_length(count);
  }
  return 0;
}
