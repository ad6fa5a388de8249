/* Finds the bytes that can end or quote a field, 64 at a time: bit i stands for block[i]. */
#ifndef F1_SCAN_MARKS_H
#define F1_SCAN_MARKS_H

#include <stdint.h>

enum { F1_MARK_BLOCK = 64 };

static inline uint64_t f1_marks_portable(const uint8_t *block, uint8_t separator) {
  uint64_t marks = 0;
  for (int i = 0; i < F1_MARK_BLOCK; i++) {
    uint8_t byte = block[i];
    marks |= (uint64_t)(byte == separator || byte == '\n' || byte == '\r' || byte == '"') << i;
  }
  return marks;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

static inline uint64_t f1_marks_of_16(const uint8_t *bytes, v128_t separator) {
  v128_t chunk = wasm_v128_load(bytes);
  v128_t ends = wasm_v128_or(wasm_i8x16_eq(chunk, wasm_i8x16_splat('\n')),
                             wasm_i8x16_eq(chunk, wasm_i8x16_splat('\r')));
  v128_t others =
      wasm_v128_or(wasm_i8x16_eq(chunk, separator), wasm_i8x16_eq(chunk, wasm_i8x16_splat('"')));
  return wasm_i8x16_bitmask(wasm_v128_or(ends, others));
}

static inline uint64_t f1_marks(const uint8_t *block, uint8_t separator) {
  v128_t wanted = wasm_u8x16_splat(separator);
  return f1_marks_of_16(block, wanted) | f1_marks_of_16(block + 16, wanted) << 16 |
         f1_marks_of_16(block + 32, wanted) << 32 | f1_marks_of_16(block + 48, wanted) << 48;
}
#else
#define f1_marks f1_marks_portable
#endif

static inline uint32_t f1_count_marks(uint64_t marks) {
#ifdef __GNUC__
  return (uint32_t)__builtin_popcountll(marks);
#else
  uint32_t count = 0;
  for (; marks != 0; marks &= marks - 1) count++;
  return count;
#endif
}

/* `marks` is not 0. */
static inline uint32_t f1_first_mark(uint64_t marks) {
#ifdef __GNUC__
  return (uint32_t)__builtin_ctzll(marks);
#else
  uint32_t index = 0;
  while (!(marks >> index & 1)) index++;
  return index;
#endif
}

#endif
