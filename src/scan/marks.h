/* Finds the bytes that can end or quote a field, 64 at a time: bit i stands for block[i]. */
#ifndef F1_SCAN_MARKS_H
#define F1_SCAN_MARKS_H

#include "bits.h"
#include "words.h"

#ifdef __clang__
#define F1_UNROLL_ALL _Pragma("clang loop unroll(full)")
#else
#define F1_UNROLL_ALL
#endif

enum { F1_MARK_BLOCK = 64 };

static inline uint64_t f1_marks_portable(const uint8_t *block, uint8_t a, uint8_t b, uint8_t c,
                                         uint8_t d) {
  uint64_t marks = 0;
  for (int i = 0; i < F1_MARK_BLOCK; i++) {
    uint8_t byte = block[i];
    marks |= (uint64_t)(byte == a || byte == b || byte == c || byte == d) << i;
  }
  return marks;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

F1_HOT uint64_t f1_marks_of_16(const uint8_t *bytes, uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  v128_t chunk = wasm_v128_load(bytes);
  return wasm_i8x16_bitmask(
      wasm_i8x16_eq(chunk, wasm_u8x16_splat(a)) | wasm_i8x16_eq(chunk, wasm_u8x16_splat(b)) |
      wasm_i8x16_eq(chunk, wasm_u8x16_splat(c)) | wasm_i8x16_eq(chunk, wasm_u8x16_splat(d)));
}

/* Where any of four bytes stands. To look for fewer, give one again: that costs nothing. */
F1_HOT uint64_t f1_marks(const uint8_t *block, uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return f1_marks_of_16(block, a, b, c, d) | f1_marks_of_16(block + 16, a, b, c, d) << 16 |
         f1_marks_of_16(block + 32, a, b, c, d) << 32 |
         f1_marks_of_16(block + 48, a, b, c, d) << 48;
}
#else
#define f1_marks f1_marks_portable
#endif

F1_HOT uint64_t f1_all_marks(const uint8_t *block, uint8_t separator) {
  return f1_marks(block, separator, '\n', '\r', '"');
}

/* F1_MARK_BLOCK if there is none. */
static inline uint32_t f1_first_mark(uint64_t marks) {
#ifdef __GNUC__
  return marks ? (uint32_t)__builtin_ctzll(marks) : F1_MARK_BLOCK;
#else
  return (uint32_t)f1_count_ones(~marks & (marks - 1));
#endif
}

#endif
