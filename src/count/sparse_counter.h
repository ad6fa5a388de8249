/*
 * The general way to count: any labels, any weights, memory in step with the classes and the
 * non-zero cells. A zeroed struct with its first two fields set as wanted is an empty sparse
 * counter.
 */
#ifndef F1_SPARSE_COUNTER_H
#define F1_SPARSE_COUNTER_H

#include "dictionary.h"

/* The most rows that one call of f1_sparse_add takes. */
enum { F1_SPARSE_BLOCK = 256 };

typedef struct {
  bool keep_cells;
  size_t expected_rows;
  f1_dictionary classes;
  f1_outcomes *outcomes;
  size_t outcome_capacity;
  f1_cell *cells; /* mistakes in order of arrival, merged whenever the list fills */
  size_t cell_count, cell_capacity;
  bool has_diagonal; /* reading puts the right answers in the list too */
} f1_sparse_counter;

/* Writes the class index of each label, and enters those that are new. Reading renumbers them. */
f1_status f1_sparse_encode(f1_sparse_counter *sparse, const int64_t *labels, size_t count,
                           uint32_t *indexes);

/* Adds rows of class indexes. `weights` may be NULL. */
f1_status f1_sparse_add_indexes(f1_sparse_counter *sparse, const uint32_t *row_of,
                                const uint32_t *column_of, const double *weights, size_t rows);

/* Both steps. */
f1_status f1_sparse_add(f1_sparse_counter *sparse, const int64_t *truth, const int64_t *predicted,
                        const double *weights, size_t rows);

/* Adds to one class's TP, FP and FN. Only for a sparse counter that keeps no cells. */
f1_status f1_sparse_add_outcomes(f1_sparse_counter *sparse, int64_t label, f1_outcomes outcomes);

f1_status f1_sparse_read(f1_sparse_counter *sparse, f1_counts *counts);

void f1_sparse_free(f1_sparse_counter *sparse);

#endif
