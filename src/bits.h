#ifndef F1_BITS_H
#define F1_BITS_H

#include <stdint.h>

static inline int f1_count_ones(uint64_t bits) {
#ifdef __GNUC__
  return __builtin_popcountll(bits);
#else
  int count = 0;
  for (; bits != 0; bits &= bits - 1) count++;
  return count;
#endif
}

/* The bits that it takes to write `value`: none for 0. */
static inline int f1_bit_length(uint64_t value) {
#ifdef __GNUC__
  return value == 0 ? 0 : 64 - __builtin_clzll(value);
#else
  int length = 0;
  for (; value != 0; value >>= 1) length++;
  return length;
#endif
}

#endif
