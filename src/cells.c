/* A sparse matrix is a list of cells. Sorting it brings the cells of one position together. */
#include "cells.h"

#include <stdlib.h>
#include <string.h>

#include "outcomes.h"

enum { DIGIT_BITS = 11, DIGIT_VALUES = 1 << DIGIT_BITS, FEW_CELLS = 96 };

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

static void sort_by_digit(const f1_cell *from, f1_cell *to, size_t cell_count, int shift) {
  size_t next[DIGIT_VALUES] = {0};
  for (size_t i = 0; i < cell_count; i++) next[digit_of(&from[i], shift)]++;
  size_t start = 0;
  for (size_t digit = 0; digit < DIGIT_VALUES; digit++) {
    size_t size = next[digit];
    next[digit] = start;
    start += size;
  }
  for (size_t i = 0; i < cell_count; i++) to[next[digit_of(&from[i], shift)]++] = from[i];
}

f1_status f1_sort_cells(f1_cell *cells, size_t cell_count) {
  if (cell_count <= FEW_CELLS) {
    insertion_sort(cells, cell_count);
    return F1_OK;
  }
  bool sorted = true;
  uint64_t varying_bits = 0;
  for (size_t i = 1; i < cell_count; i++) {
    sorted &= position_of(&cells[i - 1]) <= position_of(&cells[i]);
    varying_bits |= position_of(&cells[i - 1]) ^ position_of(&cells[i]);
  }
  if (sorted) return F1_OK;

  f1_cell *spare = malloc(cell_count * sizeof *spare);
  if (!spare) return F1_OUT_OF_MEMORY;
  bool in_spare = false;
  for (int shift = 0; shift < 64 && varying_bits >> shift != 0; shift += DIGIT_BITS) {
    while ((varying_bits >> shift & 1) == 0) shift++;
    sort_by_digit(in_spare ? spare : cells, in_spare ? cells : spare, cell_count, shift);
    in_spare = !in_spare;
  }
  if (in_spare) memcpy(cells, spare, cell_count * sizeof *spare);
  free(spare);
  return F1_OK;
}

f1_status f1_merge_cells(f1_cell *cells, size_t *cell_count) {
  f1_status status = f1_sort_cells(cells, *cell_count);
  if (status != F1_OK) return status;
  size_t kept = 0;
  for (size_t i = 0; i < *cell_count; i++) {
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
