#ifndef F1_UNITS_H
#define F1_UNITS_H

#include "f1.h"

/* All the outcomes of one class in one unit. */
typedef struct {
  uint32_t class_index;
  double tp, fp, fn;
} f1_part;

struct f1_units {
  size_t unit_count, class_count;
  const double *repeats;
  size_t *starts; /* unit u has parts[starts[u]] up to parts[starts[u + 1]], one a class at most */
  f1_part *parts;
};

static inline f1_outcomes f1_outcomes_of_part(const f1_part *part) {
  return (f1_outcomes){part->tp, part->fp, part->fn, 0};
}

static inline double f1_repeats_of(const f1_units *units, size_t unit) {
  return units->repeats ? units->repeats[unit] : 1;
}

#endif
