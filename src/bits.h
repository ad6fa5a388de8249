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

#endif
