/* A second pass over labels whose classes are known. */
#include <assert.h>
#include <string.h>

#include "pragmas.h"
#include "values.h"

enum { BLOCK_ROWS = 512 };

/* A binary search with no branch: labels come in no order, so half of all guesses would fail. */
static size_t place_of(int64_t label, const int64_t *labels, size_t count) {
  size_t first = 0;
  for (; count > 1; count -= count / 2) {
    first += (count / 2) * (labels[first + count / 2] <= label);
  }
  return first;
}

void f1_class_indexes(const void *values, f1_type type, size_t rows, const int64_t *labels,
                      const uint32_t *indexes, size_t class_count, uint32_t *found) {
  assert(class_count > 0);
  /* Ids with no gaps need no search: each stands as far along as it is above the lowest. */
  uint64_t lowest = (uint64_t)labels[0];
  bool has_gaps = (uint64_t)labels[class_count - 1] - lowest != class_count - 1;
  int64_t block[BLOCK_ROWS];
  for (size_t start = 0; start < rows; start += BLOCK_ROWS) {
    size_t count = rows - start < BLOCK_ROWS ? rows - start : BLOCK_ROWS;
    count = f1_widen(f1_value_at(values, type, start), type, count, block);
    for (size_t i = 0; i < count; i++) {
      uint64_t offset = (uint64_t)block[i] - lowest;
      found[start + i] = indexes[has_gaps ? place_of(block[i], labels, class_count) : offset];
    }
  }
}

void f1_one_hot(const uint32_t *indexes, size_t rows, size_t columns, uint8_t *flags) {
  if (columns == 1) {
    F1_VECTORIZE
    for (size_t row = 0; row < rows; row++) flags[row] = indexes[row] == 0;
    return;
  }
  memset(flags, 0, rows * columns);
  for (size_t row = 0; row < rows; row++) {
    if (indexes[row] < columns) flags[row * columns + indexes[row]] = 1;
  }
}
