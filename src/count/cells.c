/*
 * A sparse matrix is a list of cells. Sorting it brings the cells of one position together.
 *
 * A hash table of cells would wait for memory on every row, once it outgrew the cache. A radix sort
 * reads and writes in order, and compares nothing: it deals the cells into 256 piles by one digit
 * of their position, and then by the next. Positions have 64 bits, but with 1,000 classes only 20
 * of them ever vary, so the digits that are the same in every cell are skipped.
 */
#include "cells.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "bits.h"
#include "metrics/outcomes.h"

enum { DIGIT_BITS = 8, DIGIT_VALUES = 1 << DIGIT_BITS, FEW_CELLS = 48, CACHED_CELLS = 1 << 16 };

static uint64_t position_of(const f1_cell *cell) {
  return (uint64_t)cell->truth << 32 | cell->predicted;
}

static size_t digit_of(const f1_cell *cell, int shift) {
  return (size_t)(position_of(cell) >> shift) & (DIGIT_VALUES - 1);
}

static void insertion_sort(f1_cell *cells, size_t cell_count) {
  for (size_t i = 1; i < cell_count; i++) {
    f1_cell cell = cells[i];
    size_t place = i;
    for (; place > 0 && position_of(&cells[place - 1]) > position_of(&cell); place--) {
      cells[place] = cells[place - 1];
    }
    cells[place] = cell;
  }
}

/* Where the cells of each digit will start, and after the last of them, `cell_count`. */
static void find_starts(const f1_cell *cells, size_t cell_count, int shift, size_t *starts) {
  memset(starts, 0, (DIGIT_VALUES + 1) * sizeof *starts);
  for (size_t i = 0; i < cell_count; i++) starts[digit_of(&cells[i], shift) + 1]++;
  for (size_t digit = 0; digit < DIGIT_VALUES; digit++) starts[digit + 1] += starts[digit];
}

/* Lowest digit first. Dealing keeps the order within a pile, and so the earlier passes' work. */
static void sort_by_digits(f1_cell *cells, f1_cell *spare, size_t cell_count,
                           uint64_t varying_bits) {
  f1_cell *from = cells;
  for (int shift = 0; shift < 64 && varying_bits >> shift != 0; shift += DIGIT_BITS) {
    while ((varying_bits >> shift & 1) == 0) shift++;
    f1_cell *to = from == cells ? spare : cells;
    size_t next[DIGIT_VALUES + 1];
    find_starts(from, cell_count, shift, next);
    for (size_t i = 0; i < cell_count; i++) to[next[digit_of(&from[i], shift)]++] = from[i];
    from = to;
  }
  if (from != cells) memcpy(cells, spare, cell_count * sizeof *spare);
}

/* Groups cells by one digit in place. Each swap sends one cell home, and waits for no other. */
static void group_by_digit(f1_cell *cells, int shift, const size_t *starts) {
  size_t next[DIGIT_VALUES];
  memcpy(next, starts, sizeof next);
  for (size_t left = starts[DIGIT_VALUES]; left > 0;) {
    for (size_t digit = 0; digit < DIGIT_VALUES; digit++) {
      for (size_t i = next[digit]; i < starts[digit + 1]; i++, left--) {
        f1_cell cell = cells[i];
        f1_cell *home = &cells[next[digit_of(&cell, shift)]++];
        cells[i] = *home;
        *home = cell;
      }
    }
  }
}

/* A long list is cut by its highest digit, at most eight times over, until `spare` holds a part. */
// NOLINTNEXTLINE(misc-no-recursion)
static void sort(f1_cell *cells, f1_cell *spare, size_t cell_count) {
  if (cell_count <= FEW_CELLS) {
    insertion_sort(cells, cell_count);
    return;
  }
  bool sorted = true;
  uint64_t varying_bits = 0;
  for (size_t i = 1; i < cell_count; i++) {
    sorted &= position_of(&cells[i - 1]) <= position_of(&cells[i]);
    varying_bits |= position_of(&cells[i - 1]) ^ position_of(&cells[i]);
  }
  if (sorted) return;
  if (cell_count <= CACHED_CELLS) {
    sort_by_digits(cells, spare, cell_count, varying_bits);
    return;
  }
  /* The digit that ends at the highest bit that varies. */
  int shift = f1_bit_length(varying_bits >> DIGIT_BITS);
  size_t starts[DIGIT_VALUES + 1];
  find_starts(cells, cell_count, shift, starts);
  group_by_digit(cells, shift, starts);
  for (size_t digit = 0; digit < DIGIT_VALUES; digit++) {
    sort(cells + starts[digit], spare, starts[digit + 1] - starts[digit]);
  }
}

f1_status f1_sort_cells(f1_cell *cells, size_t cell_count) {
  if (cell_count < 2) return F1_OK;
  f1_cell *spare = malloc((cell_count < CACHED_CELLS ? cell_count : CACHED_CELLS) * sizeof *spare);
  if (!spare) return F1_OUT_OF_MEMORY;
  sort(cells, spare, cell_count);
  free(spare);
  return F1_OK;
}

f1_status f1_merge_cells(f1_cell *cells, size_t *cell_count) {
  f1_status status = f1_sort_cells(cells, *cell_count);
  if (status != F1_OK) return status;
  size_t kept = 0;
  for (size_t i = 0; i < *cell_count; i++) {
    assert(kept == 0 || position_of(&cells[kept - 1]) <= position_of(&cells[i]));
    if (kept > 0 && position_of(&cells[kept - 1]) == position_of(&cells[i])) {
      cells[kept - 1].count += cells[i].count;
    } else if (cells[i].count != 0) {
      cells[kept++] = cells[i];
    }
  }
  *cell_count = kept;
  return F1_OK;
}

size_t f1_rename_cells(f1_cell *cells, size_t cell_count, const uint32_t *new_index) {
  size_t kept = 0;
  for (size_t i = 0; i < cell_count; i++) {
    f1_cell cell = {new_index[cells[i].truth], new_index[cells[i].predicted], cells[i].count};
    if (cell.truth != F1_NO_CLASS && cell.predicted != F1_NO_CLASS) cells[kept++] = cell;
  }
  return kept;
}

static double whole_of(const f1_cell *cell, const f1_outcomes *outcomes, f1_share share) {
  if (share == F1_SHARE_OF_TRUTH) return f1_true_total(&outcomes[cell->truth]);
  if (share == F1_SHARE_OF_PREDICTED) return f1_predicted_total(&outcomes[cell->predicted]);
  return f1_grand_total(outcomes);
}

void f1_cell_shares(f1_cell *cells, size_t cell_count, const f1_outcomes *outcomes,
                    f1_share share) {
  for (size_t i = 0; i < cell_count; i++) {
    cells[i].count = f1_divide(cells[i].count, whole_of(&cells[i], outcomes, share), 0);
  }
}
