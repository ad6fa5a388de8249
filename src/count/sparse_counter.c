#include "sparse_counter.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "metrics/outcomes.h"

enum { MANY_CELLS = 1 << 20 };

f1_status f1_sparse_encode(f1_sparse_counter *sparse, const int64_t *labels, size_t count,
                           uint32_t *indexes) {
  size_t known = sparse->classes.size;
  f1_status status = f1_dictionary_encode(&sparse->classes, labels, count, indexes);
  if (status != F1_OK || sparse->classes.size == known) return status;
  if (sparse->outcome_capacity < sparse->classes.capacity) {
    f1_outcomes *outcomes = realloc(sparse->outcomes, sparse->classes.capacity * sizeof *outcomes);
    if (!outcomes) return F1_OUT_OF_MEMORY;
    sparse->outcomes = outcomes;
    sparse->outcome_capacity = sparse->classes.capacity;
  }
  memset(sparse->outcomes + known, 0, (sparse->classes.size - known) * sizeof *sparse->outcomes);
  return F1_OK;
}

static f1_status resize_cells(f1_sparse_counter *sparse, size_t capacity) {
  if (capacity <= sparse->cell_capacity) return F1_OK;
  if (capacity > SIZE_MAX / sizeof(f1_cell)) return F1_OUT_OF_MEMORY;
  f1_cell *cells = realloc(sparse->cells, capacity * sizeof *cells);
  if (!cells) return F1_OUT_OF_MEMORY;
  sparse->cells = cells;
  sparse->cell_capacity = capacity;
  return F1_OK;
}

/* Leaves at least half of the list free, so that merging costs a constant per row. */
static f1_status make_room(f1_sparse_counter *sparse, size_t new_cells) {
  if (sparse->cell_count + new_cells <= sparse->cell_capacity) return F1_OK;
  f1_status status = f1_merge_cells(sparse->cells, &sparse->cell_count);
  if (status != F1_OK) return status;
  /* Room that is never written costs nothing, while growing leaves old copies behind. */
  size_t likely = sparse->expected_rows < MANY_CELLS ? sparse->expected_rows : MANY_CELLS;
  return resize_cells(sparse,
                      2 * (sparse->cell_count > likely ? sparse->cell_count : likely) + new_cells);
}

static void drop_diagonal(f1_sparse_counter *sparse) {
  size_t kept = 0;
  for (size_t i = 0; i < sparse->cell_count; i++) {
    f1_cell cell = sparse->cells[i];
    if (cell.truth != cell.predicted) sparse->cells[kept++] = cell;
  }
  sparse->cell_count = kept;
  sparse->has_diagonal = false;
}

f1_status f1_sparse_add_indexes(f1_sparse_counter *sparse, const uint32_t *row_of,
                                const uint32_t *column_of, const double *weights, size_t rows) {
  if (rows == 0) return F1_OK;
  if (sparse->keep_cells && make_room(sparse, rows) != F1_OK) return F1_OUT_OF_MEMORY;
  f1_outcomes *outcomes = sparse->outcomes;
  for (size_t i = 0; i < rows; i++) {
    assert(row_of[i] < sparse->classes.size && column_of[i] < sparse->classes.size);
    f1_add_outcome(outcomes, row_of[i], column_of[i], weights ? weights[i] : 1);
  }
  if (!sparse->keep_cells) return F1_OK;
  f1_cell *next = sparse->cells + sparse->cell_count;
  for (size_t i = 0; i < rows; i++) {
    /* A right answer is written too, and then overwritten: that saves a branch. */
    *next = (f1_cell){row_of[i], column_of[i], weights ? weights[i] : 1};
    next += row_of[i] != column_of[i];
  }
  sparse->cell_count = (size_t)(next - sparse->cells);
  return F1_OK;
}

f1_status f1_sparse_add(f1_sparse_counter *sparse, const int64_t *truth, const int64_t *predicted,
                        const double *weights, size_t rows) {
  assert(rows <= F1_SPARSE_BLOCK);
  uint32_t row_of[F1_SPARSE_BLOCK];
  uint32_t column_of[F1_SPARSE_BLOCK];
  f1_status status = f1_sparse_encode(sparse, truth, rows, row_of);
  if (status == F1_OK) status = f1_sparse_encode(sparse, predicted, rows, column_of);
  return status == F1_OK ? f1_sparse_add_indexes(sparse, row_of, column_of, weights, rows) : status;
}

f1_status f1_sparse_add_outcomes(f1_sparse_counter *sparse, int64_t label, f1_outcomes outcomes) {
  assert(!sparse->keep_cells);
  uint32_t index = 0;
  f1_status status = f1_sparse_encode(sparse, &label, 1, &index);
  if (status != F1_OK) return status;
  f1_outcomes both[] = {sparse->outcomes[index], outcomes};
  sparse->outcomes[index] = f1_pool(both, 2);
  return F1_OK;
}

/*
 * Moves outcomes[i] to new_index[i], by swaps that also use up `new_index`. Each swap sends one
 * class home. The one that it displaces waits for the next pass, since to follow it at once would
 * make each read from memory wait for the last.
 */
static void move_outcomes(f1_outcomes *outcomes, uint32_t *new_index, size_t class_count) {
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    for (size_t i = 0; i < class_count; i++) {
      uint32_t place = new_index[i];
      if (place == i) continue;
      f1_outcomes displaced = outcomes[place];
      outcomes[place] = outcomes[i];
      outcomes[i] = displaced;
      new_index[i] = new_index[place];
      new_index[place] = place;
      has_moved = true;
    }
  }
}

static f1_status sort_classes(f1_sparse_counter *sparse) {
  size_t class_count = sparse->classes.size;
  if (class_count == 0) return F1_OK;
  uint32_t *new_index = malloc(class_count * sizeof *new_index);
  if (!new_index) return F1_OUT_OF_MEMORY;
  f1_status status = f1_dictionary_sort(&sparse->classes, new_index);
  if (status == F1_OK) {
    f1_rename_cells(sparse->cells, sparse->cell_count, new_index);
    move_outcomes(sparse->outcomes, new_index, class_count);
  }
  free(new_index);
  return status;
}

/* Most rows are right, and their cells are the classes' TP. So only reading lists them. */
static f1_status complete_cells(f1_sparse_counter *sparse) {
  if (sparse->has_diagonal) drop_diagonal(sparse);
  f1_status status = resize_cells(sparse, sparse->cell_count + sparse->classes.size);
  if (status != F1_OK) return status;
  for (uint32_t i = 0; i < sparse->classes.size; i++) {
    sparse->cells[sparse->cell_count++] = (f1_cell){i, i, sparse->outcomes[i].tp};
  }
  sparse->has_diagonal = true;
  return f1_merge_cells(sparse->cells, &sparse->cell_count);
}

f1_status f1_sparse_read(f1_sparse_counter *sparse, f1_counts *counts) {
  f1_status status = sort_classes(sparse);
  if (status == F1_OK && sparse->keep_cells) status = complete_cells(sparse);
  if (status != F1_OK) return status;
  f1_fill_true_negatives(sparse->outcomes, sparse->classes.size);
  *counts = (f1_counts){sparse->classes.size, sparse->classes.labels, sparse->outcomes,
                        sparse->cell_count, sparse->cells};
  return F1_OK;
}

void f1_sparse_free(f1_sparse_counter *sparse) {
  f1_dictionary_free(&sparse->classes);
  free(sparse->outcomes);
  free(sparse->cells);
}
