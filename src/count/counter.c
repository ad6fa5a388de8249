/*
 * Sends each block of rows down the fastest way that fits it: bit sums, a grid or the sparse
 * counter. Nothing is known of the labels beforehand, so each block is first narrowed to 16 bits,
 * which also finds its range. All the ways end in the sparse counter, so a wrong guess costs only
 * time.
 */
#include <stdlib.h>

#include "grid.h"
#include "values.h"

/* Up to this many labels, a grid is cheap to reopen and gains most from a tight fit. */
enum { TIGHT_SPAN = 16 };

/* With more, reopening the coded grid for late classes would cost more than it saves. */
enum { MOST_CODED_CLASSES = 256 };

struct f1_counter {
  f1_sparse_counter sparse;
  f1_grid grid;  /* for labels as they are */
  f1_grid coded; /* for their class indexes */
  f1_grid mask;  /* for blocks that hold F1_VOID_LABEL */
  uint64_t rows;
};

typedef struct {
  const void *truth, *predicted;
  f1_type truth_type, predicted_type;
  const double *weights;
  size_t count;
} row_span;

static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

/* At most `most` rows, from `start` on. */
static row_span slice(row_span rows, size_t start, size_t most) {
  rows.truth = f1_value_at(rows.truth, rows.truth_type, start);
  rows.predicted = f1_value_at(rows.predicted, rows.predicted_type, start);
  if (rows.weights) rows.weights += start;
  rows.count = smaller(rows.count - start, most);
  return rows;
}

f1_counter *f1_counter_new(bool keep_cells, size_t expected_rows) {
  f1_counter *counter = calloc(1, sizeof *counter);
  if (!counter) return NULL;
  counter->sparse.keep_cells = keep_cells;
  counter->sparse.expected_rows = expected_rows;
  counter->coded.labels = F1_CLASS_INDEXES;
  counter->mask.labels = F1_MASK_LABELS;
  return counter;
}

/* The grid's range stretched over `labels`, with room to spare so sorted data seldom reopens it. */
static f1_range stretch(const f1_grid *grid, f1_range labels) {
  if (grid->layout == F1_GRID_CLOSED) return labels;
  f1_range range = grid->range;
  int spare = grid->span <= TIGHT_SPAN ? 0 : (int)grid->span / 8;
  if (labels.low < range.low) range.low = labels.low - spare;
  if (labels.high > range.high) range.high = labels.high + spare;
  return range;
}

/* Reopens a grid that does not accept `labels`, if any layout for them would pay. */
static f1_status fit_grid(f1_grid *grid, f1_sparse_counter *sparse, f1_range labels,
                          bool weighted) {
  if (f1_grid_accepts(grid, labels, weighted)) return F1_OK;
  f1_range range = stretch(grid, labels);
  f1_grid_layout layout = f1_grid_plan(range, sparse->expected_rows, sparse->keep_cells, weighted);
  if (layout == F1_GRID_CLOSED) return F1_OK;
  f1_status status = f1_grid_empty_into(grid, sparse);
  if (status != F1_OK) return status;
  return f1_grid_open(grid, layout, range, sparse->expected_rows, weighted);
}

/* Many rows of a few classes with far-apart labels go to a grid of their class indexes. */
static f1_status add_indexes(f1_counter *counter, const uint32_t *row_of, const uint32_t *column_of,
                             const double *weights, size_t rows) {
  f1_sparse_counter *sparse = &counter->sparse;
  if (counter->rows >= F1_GRID_BLOCK && sparse->classes.size <= MOST_CODED_CLASSES) {
    f1_range all = {0, (int)sparse->classes.size - 1};
    f1_status status = fit_grid(&counter->coded, sparse, all, weights != NULL);
    if (status != F1_OK) return status;
    if (f1_grid_accepts(&counter->coded, all, weights != NULL)) {
      int16_t truth[F1_SPARSE_BLOCK];
      int16_t predicted[F1_SPARSE_BLOCK];
      F1_KERNEL(f1_narrow)(row_of, F1_INT32, rows, truth, &all);
      F1_KERNEL(f1_narrow)(column_of, F1_INT32, rows, predicted, &all);
      f1_grid_add(&counter->coded, truth, predicted, weights, rows);
      return F1_OK;
    }
  }
  return f1_sparse_add_indexes(sparse, row_of, column_of, weights, rows);
}

/* Every faulty row comes this way, so only this function has to find and name it. */
static f1_status add_sparsely(f1_counter *counter, row_span rows) {
  int64_t truth[F1_SPARSE_BLOCK];
  int64_t predicted[F1_SPARSE_BLOCK];
  uint32_t row_of[F1_SPARSE_BLOCK];
  uint32_t column_of[F1_SPARSE_BLOCK];
  for (size_t start = 0; start < rows.count; start += F1_SPARSE_BLOCK) {
    row_span block = slice(rows, start, F1_SPARSE_BLOCK);
    /* Each check stops at the earlier ones' first fault, so the earliest faulty row is named. */
    size_t truths = f1_widen(block.truth, block.truth_type, block.count, truth);
    size_t pairs = f1_widen(block.predicted, block.predicted_type, truths, predicted);
    size_t valid = block.weights ? f1_valid_weights(block.weights, pairs) : pairs;
    counter->rows += valid;
    if (valid < pairs) return F1_BAD_WEIGHT;
    if (pairs < truths) return F1_BAD_PREDICTION;
    if (truths < block.count) return F1_BAD_TRUTH;
    f1_status status = f1_sparse_encode(&counter->sparse, truth, valid, row_of);
    if (status == F1_OK) status = f1_sparse_encode(&counter->sparse, predicted, valid, column_of);
    if (status == F1_OK) status = add_indexes(counter, row_of, column_of, block.weights, valid);
    if (status != F1_OK) return status;
  }
  return F1_OK;
}

static f1_status add_block(f1_counter *counter, row_span rows) {
  int16_t truth[F1_GRID_BLOCK];
  int16_t predicted[F1_GRID_BLOCK];
  bool weighted = rows.weights != NULL;
  if (rows.truth_type == F1_INT32 && rows.predicted_type == F1_INT32 && !weighted &&
      f1_grid_try_int32(&counter->grid, rows.truth, rows.predicted, rows.count)) {
    counter->rows += rows.count;
    return F1_OK;
  }
  f1_range labels = F1_EMPTY_RANGE;
  F1_KERNEL(f1_narrow)(rows.truth, rows.truth_type, rows.count, truth, &labels);
  F1_KERNEL(f1_narrow)(rows.predicted, rows.predicted_type, rows.count, predicted, &labels);
  /* Narrowing turns a label that is too large, or no whole number, into one of these two. */
  if (labels.low == INT16_MIN || labels.high == INT16_MAX ||
      (weighted && f1_valid_weights(rows.weights, rows.count) < rows.count)) {
    return add_sparsely(counter, rows);
  }
  f1_grid *grid = &counter->grid;
  if (labels.low >= 0 && labels.high == F1_VOID_LABEL) {
    labels = F1_EMPTY_RANGE;
    f1_lower_void_label(truth, rows.count, &labels);
    f1_lower_void_label(predicted, rows.count, &labels);
    grid = &counter->mask;
  }
  f1_status status = fit_grid(grid, &counter->sparse, labels, weighted);
  if (status != F1_OK) return status;
  if (!f1_grid_accepts(grid, labels, weighted)) return add_sparsely(counter, rows);
  f1_grid_add(grid, truth, predicted, rows.weights, rows.count);
  counter->rows += rows.count;
  return F1_OK;
}

static f1_status add_bit_table(f1_counter *counter, const size_t *table) {
  f1_status status = F1_OK;
  for (int64_t cell = 0; cell < 4 && status == F1_OK; cell++) {
    int64_t truth = cell / 2;
    int64_t predicted = cell % 2;
    double count = (double)table[cell];
    if (count > 0) status = f1_sparse_add(&counter->sparse, &truth, &predicted, &count, 1);
    counter->rows += table[cell];
  }
  return status;
}

static bool is_byte(f1_type type) { return type == F1_INT8 || type == F1_UINT8; }

f1_status f1_counter_add(f1_counter *counter, const void *truth, f1_type truth_type,
                         const void *predicted, f1_type predicted_type, const double *weights,
                         size_t rows) {
  size_t table[4] = {0};
  /* An open grid shows that earlier labels were not all bits, so these are unlikely to be. */
  bool may_be_bits = is_byte(truth_type) && is_byte(predicted_type) && !weights &&
                     counter->grid.layout == F1_GRID_CLOSED;
  if (may_be_bits && rows > 0 && F1_KERNEL(f1_count_bits)(truth, predicted, rows, table)) {
    return add_bit_table(counter, table);
  }
  row_span all = {truth, predicted, truth_type, predicted_type, weights, rows};
  f1_status status = F1_OK;
  for (size_t start = 0; start < rows && status == F1_OK; start += F1_GRID_BLOCK) {
    status = add_block(counter, slice(all, start, F1_GRID_BLOCK));
  }
  return status;
}

uint64_t f1_counter_rows(const f1_counter *counter) { return counter->rows; }

f1_status f1_counter_read(f1_counter *counter, f1_counts *counts) {
  f1_status status = f1_grid_empty_into(&counter->grid, &counter->sparse);
  if (status == F1_OK) status = f1_grid_empty_into(&counter->coded, &counter->sparse);
  if (status == F1_OK) status = f1_grid_empty_into(&counter->mask, &counter->sparse);
  return status == F1_OK ? f1_sparse_read(&counter->sparse, counts) : status;
}

void f1_counter_free(f1_counter *counter) {
  if (!counter) return;
  f1_grid_close(&counter->grid);
  f1_grid_close(&counter->coded);
  f1_grid_close(&counter->mask);
  f1_sparse_free(&counter->sparse);
  free(counter);
}
