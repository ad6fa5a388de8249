/* What the C tests share. CHECK, unlike assert, stays on in release builds. */
#ifndef F1_TEST_CHECK_H
#define F1_TEST_CHECK_H

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                           \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                               \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

#define CHECK_CLOSE(actual, expected) CHECK(fabs((actual) - (expected)) <= 1e-12)

/* Seeded, so that a failure repeats. */
static inline uint32_t random_below(uint32_t bound) {
  static uint64_t state = 1;
  state = state * UINT64_C(6364136223846793005) + 1;
  return (uint32_t)(state >> 33) % bound;
}

/* Exactly as large as asked, so that the sanitizer sees any step past the end. */
static inline void *zeroed(size_t count, size_t size) {
  void *memory = calloc(count > 0 ? count : 1, size);
  CHECK(memory);
  return memory;
}

#endif
