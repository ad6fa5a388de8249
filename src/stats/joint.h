#ifndef F1_JOINT_H
#define F1_JOINT_H

#include "f1.h"

/* The rows of one truth and one pair of predictions, whichever model made which. */
typedef struct {
  uint32_t truth, lower, higher;
  double counts[2]; /* the rows where A predicts `lower`, and the others */
} f1_joint_cell;

struct f1_joint {
  f1_joint_cell *cells;
  size_t cell_count;
  uint32_t *slots;   /* a hash table of indexes into `cells`, plus 1 */
  size_t slot_count; /* a power of two; `cells` has room for half as many */
};

/* SplitMix64's output function: each bit of the result depends on every bit of the value. */
static inline uint64_t f1_mix(uint64_t value) {
  value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
  return value ^ value >> 31;
}

#define F1_GOLDEN UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t f1_joint_hash(const f1_joint_cell *cell) {
  return f1_mix(((uint64_t)cell->lower << 32 | cell->higher) + cell->truth * F1_GOLDEN);
}

#endif
