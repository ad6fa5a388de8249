#ifndef F1_JOINT_H
#define F1_JOINT_H

#include "f1.h"

/* The rows of one truth, one prediction of model A and one of model B. */
typedef struct {
  uint32_t truth, a, b;
  double count;
} f1_joint_cell;

struct f1_joint {
  f1_joint_cell *cells;
  size_t cell_count;
  uint32_t *slots;   /* a hash table of indexes into `cells`, plus 1 */
  size_t slot_count; /* a power of two; `cells` has room for half as many */
};

#endif
