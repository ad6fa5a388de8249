#include "ledger.h"

#include <stdlib.h>
#include <string.h>

#include "outcomes.h"

enum { MANY_CELLS = 1 << 20 };

f1_status f1_ledger_encode(f1_ledger *ledger, const int64_t *labels, size_t count,
                           uint32_t *indexes) {
  f1_status status = f1_dictionary_encode(&ledger->classes, labels, count, indexes);
  size_t had = ledger->outcome_capacity;
  size_t needed = ledger->classes.capacity;
  if (status != F1_OK || had == needed) return status;
  f1_outcomes *outcomes = realloc(ledger->outcomes, needed * sizeof *outcomes);
  if (!outcomes) return F1_OUT_OF_MEMORY;
  memset(outcomes + had, 0, (needed - had) * sizeof *outcomes);
  ledger->outcomes = outcomes;
  ledger->outcome_capacity = needed;
  return F1_OK;
}

static f1_status resize_cells(f1_ledger *ledger, size_t capacity) {
  if (capacity <= ledger->cell_capacity) return F1_OK;
  if (capacity > SIZE_MAX / sizeof(f1_cell)) return F1_OUT_OF_MEMORY;
  f1_cell *cells = realloc(ledger->cells, capacity * sizeof *cells);
  if (!cells) return F1_OUT_OF_MEMORY;
  ledger->cells = cells;
  ledger->cell_capacity = capacity;
  return F1_OK;
}

/* Leaves at least half of the list free, so that merging costs a constant per row. */
static f1_status make_room(f1_ledger *ledger, size_t new_cells) {
  if (ledger->cell_count + new_cells <= ledger->cell_capacity) return F1_OK;
  f1_status status = f1_merge_cells(ledger->cells, &ledger->cell_count);
  if (status != F1_OK) return status;
  /* Room that is never written costs nothing, while growing leaves old copies behind. */
  size_t likely = ledger->expected_rows < MANY_CELLS ? ledger->expected_rows : MANY_CELLS;
  return resize_cells(ledger,
                      2 * (ledger->cell_count > likely ? ledger->cell_count : likely) + new_cells);
}

static void drop_diagonal(f1_ledger *ledger) {
  size_t kept = 0;
  for (size_t i = 0; i < ledger->cell_count; i++) {
    f1_cell cell = ledger->cells[i];
    if (cell.truth != cell.predicted) ledger->cells[kept++] = cell;
  }
  ledger->cell_count = kept;
  ledger->has_diagonal = false;
}

f1_status f1_ledger_add_indexes(f1_ledger *ledger, const uint32_t *row_of,
                                const uint32_t *column_of, const double *weights, size_t rows) {
  if (rows == 0) return F1_OK;
  if (ledger->keep_cells && make_room(ledger, rows) != F1_OK) return F1_OUT_OF_MEMORY;
  f1_outcomes *outcomes = ledger->outcomes;
  for (size_t i = 0; i < rows; i++) {
    f1_add_outcome(outcomes, row_of[i], column_of[i], weights ? weights[i] : 1);
  }
  if (!ledger->keep_cells) return F1_OK;
  f1_cell *next = ledger->cells + ledger->cell_count;
  for (size_t i = 0; i < rows; i++) {
    /* A right answer is written too, and then overwritten: that saves a branch. */
    *next = (f1_cell){row_of[i], column_of[i], weights ? weights[i] : 1};
    next += row_of[i] != column_of[i];
  }
  ledger->cell_count = (size_t)(next - ledger->cells);
  return F1_OK;
}

f1_status f1_ledger_add(f1_ledger *ledger, const int64_t *truth, const int64_t *predicted,
                        const double *weights, size_t rows) {
  uint32_t row_of[F1_LEDGER_BLOCK];
  uint32_t column_of[F1_LEDGER_BLOCK];
  f1_status status = f1_ledger_encode(ledger, truth, rows, row_of);
  if (status == F1_OK) status = f1_ledger_encode(ledger, predicted, rows, column_of);
  return status == F1_OK ? f1_ledger_add_indexes(ledger, row_of, column_of, weights, rows) : status;
}

f1_status f1_ledger_add_outcomes(f1_ledger *ledger, int64_t label, f1_outcomes outcomes) {
  uint32_t index = 0;
  f1_status status = f1_ledger_encode(ledger, &label, 1, &index);
  if (status != F1_OK) return status;
  f1_outcomes both[] = {ledger->outcomes[index], outcomes};
  ledger->outcomes[index] = f1_pool(both, 2);
  return F1_OK;
}

/* Moves outcomes[i] to new_index[i], by swaps that also use up `new_index`. */
static void move_outcomes(f1_outcomes *outcomes, uint32_t *new_index, size_t class_count) {
  for (size_t i = 0; i < class_count; i++) {
    while (new_index[i] != i) {
      uint32_t place = new_index[i];
      f1_outcomes displaced = outcomes[place];
      outcomes[place] = outcomes[i];
      outcomes[i] = displaced;
      new_index[i] = new_index[place];
      new_index[place] = place;
    }
  }
}

static f1_status sort_classes(f1_ledger *ledger) {
  size_t class_count = ledger->classes.size;
  if (class_count == 0) return F1_OK;
  uint32_t *new_index = malloc(class_count * sizeof *new_index);
  if (!new_index) return F1_OUT_OF_MEMORY;
  f1_status status = f1_dictionary_sort(&ledger->classes, new_index);
  if (status == F1_OK) {
    f1_rename_cells(ledger->cells, ledger->cell_count, new_index);
    move_outcomes(ledger->outcomes, new_index, class_count);
  }
  free(new_index);
  return status;
}

static f1_status complete_cells(f1_ledger *ledger) {
  if (ledger->has_diagonal) drop_diagonal(ledger);
  f1_status status = resize_cells(ledger, ledger->cell_count + ledger->classes.size);
  if (status != F1_OK) return status;
  for (uint32_t i = 0; i < ledger->classes.size; i++) {
    ledger->cells[ledger->cell_count++] = (f1_cell){i, i, ledger->outcomes[i].tp};
  }
  ledger->has_diagonal = true;
  return f1_merge_cells(ledger->cells, &ledger->cell_count);
}

f1_status f1_ledger_read(f1_ledger *ledger, f1_counts *counts) {
  f1_status status = sort_classes(ledger);
  if (status == F1_OK && ledger->keep_cells) status = complete_cells(ledger);
  if (status != F1_OK) return status;
  f1_fill_true_negatives(ledger->outcomes, ledger->classes.size);
  *counts = (f1_counts){ledger->classes.size, ledger->classes.labels, ledger->outcomes,
                        ledger->cell_count, ledger->cells};
  return F1_OK;
}

void f1_ledger_free(f1_ledger *ledger) {
  f1_dictionary_free(&ledger->classes);
  free(ledger->outcomes);
  free(ledger->cells);
}
