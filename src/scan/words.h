/* Eight bytes of text at a time. */
#ifndef F1_SCAN_WORDS_H
#define F1_SCAN_WORDS_H

#include <stdint.h>
#include <string.h>

#ifdef __GNUC__
#define F1_HOT static inline __attribute__((always_inline))
#else
#define F1_HOT static inline
#endif

/* The first byte is the lowest, in WebAssembly and on the machines that run the tests. */
F1_HOT uint64_t f1_word_at(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

enum { F1_MOST_KEPT = 24 };

/* Ones, then zeros: what is loaded at F1_MOST_KEPT - n keeps the first n bytes. */
static const uint8_t f1_keep_bytes[2 * F1_MOST_KEPT] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                        255, 255, 255, 255, 255, 255, 255, 255,
                                                        255, 255, 255, 255, 255, 255, 255, 255};

#endif
