/*
 * At heart this file is one line, in add_cells: table[truth * span + predicted]++. That is the
 * reference, and the rest is there because of what the line costs.
 *
 * An increment is a load and a store at an address that depends on the data, which SIMD cannot do.
 * But SIMD can work out eight addresses at once, so the offsets are made first and counted after.
 *
 * What then remains is one increment a row, and bundles cut that down. With 3 classes there are 9
 * cells, so two rows in cells 4 and 7 can be written as one number in base 9: 4 * 9 + 7 = 43. One
 * increment of entry 43, in a table of 81, counts both rows. That is a fold, and a second fold
 * makes it four rows. At the end, each entry's count is handed to the cells that are its digits.
 *
 * Real labels come in runs, and an increment must wait for the one before it if both go to the same
 * entry. So the table of bundles stands several times over, and neighbours use different copies.
 *
 * With thousands of classes the cells outgrow the cache, and each row would wait for memory. Most
 * scores need only each class's TP, FP and FN, though, and a table of those margins stays small.
 */
#include "grid.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
  SMALL_CELLS = 1 << 16,    /* the most that a 16-bit offset reaches */
  LARGE_CELLS = 1 << 23,    /* 32 MB of counts */
  MARGIN_CLASSES = 1 << 15, /* a 16-bit offset reaches two parts of the margins */
  /* Clearing and reading an entry costs about as much as counting several rows. */
  ROWS_PER_BUNDLE_ENTRY = 32,
  /* More copies than fit the fastest cache cost more than they save. */
  CACHED_BUNDLE_ENTRIES = 8192
};

/*
 * The parts of a table of margins. Each has an entry for every label in the range. The last only
 * repeats FOUND, and is never read: it gives a right prediction somewhere to go without a branch.
 */
enum { MISSED, FOUND, WRONGLY_PREDICTED, RIGHTLY_PREDICTED, MARGIN_PARTS };

static uint32_t span_of(f1_range range) { return (uint32_t)(range.high - range.low + 1); }

/* A table is cleared and read whole, however few rows come, so it must be small beside them. */
f1_grid_layout f1_grid_plan(f1_range range, size_t expected_rows, bool keep_cells, bool weighted) {
  uint64_t span = span_of(range);
  uint64_t cells = span * span;
  if (cells <= SMALL_CELLS && cells <= expected_rows / 8) {
    return weighted ? F1_GRID_LARGE : F1_GRID_SMALL;
  }
  if (!keep_cells) {
    return span <= MARGIN_CLASSES && span <= expected_rows / 2 ? F1_GRID_MARGINS : F1_GRID_CLOSED;
  }
  return cells <= LARGE_CELLS && cells / 2 <= expected_rows ? F1_GRID_LARGE : F1_GRID_CLOSED;
}

/* A fold halves the increments, and squares the number of kinds of bundle. */
static void plan_bundles(f1_grid *grid, size_t expected_rows) {
  size_t affordable = expected_rows / ROWS_PER_BUNDLE_ENTRY;
  uint64_t kinds = (uint64_t)grid->span * grid->span;
  /* A second fold saves too little to pay for a table that leaves the cache. */
  const size_t most_kinds[] = {SMALL_CELLS, CACHED_BUNDLE_ENTRIES};
  while (grid->folds < 2 && kinds * kinds <= most_kinds[grid->folds] &&
         kinds * kinds <= affordable) {
    kinds *= kinds;
    grid->folds++;
  }
  grid->bundle_kinds = (uint32_t)kinds;
  grid->copies = F1_LANES;
  while (grid->copies > 1 &&
         (kinds * grid->copies > CACHED_BUNDLE_ENTRIES || kinds * grid->copies > affordable)) {
    grid->copies /= 2;
  }
  assert(kinds * grid->copies <= SMALL_CELLS);
}

f1_status f1_grid_open(f1_grid *grid, f1_grid_layout layout, f1_range range, size_t expected_rows,
                       bool weighted) {
  *grid = (f1_grid){.layout = layout,
                    .labels = grid->labels,
                    .weighted = weighted,
                    .range = range,
                    .span = span_of(range)};
  size_t entries = (size_t)grid->span * (layout == F1_GRID_MARGINS ? MARGIN_PARTS : grid->span);
  if (weighted) {
    grid->sums = malloc(entries * sizeof *grid->sums);
    if (!grid->sums) return F1_OUT_OF_MEMORY;
    /*
     * A row that weighs nothing still makes its labels classes. As -0 + 0 is +0, the sign tells its
     * cell from an unused one. A weight of -0 would not flip it, which is why weights get fabs.
     */
    for (size_t i = 0; i < entries; i++) grid->sums[i] = -0.0;
    return F1_OK;
  }
  if (layout == F1_GRID_SMALL) plan_bundles(grid, expected_rows);
  grid->counts = calloc(entries + (size_t)grid->bundle_kinds * grid->copies, sizeof *grid->counts);
  if (!grid->counts) return F1_OUT_OF_MEMORY;
  grid->bundles = grid->counts + entries;
  return F1_OK;
}

/* The counts have 32 bits, so a grid is emptied before any of them could overflow. */
bool f1_grid_accepts(const f1_grid *grid, f1_range range, bool weighted) {
  return grid->layout != F1_GRID_CLOSED && weighted == grid->weighted &&
         range.low >= grid->range.low && range.high <= grid->range.high &&
         grid->rows <= UINT32_MAX - F1_GRID_BLOCK;
}

/* ---- Counting ------------------------------------------------------------------------------- */

/* Kept out of line, so that the engine gives this loop all the registers. */
F1_NO_INLINE static void increment(uint32_t *table, const uint16_t *offsets, size_t count) {
  const uint16_t *end = offsets + count;
  for (; end - offsets >= 16; offsets += 16) {
    for (size_t i = 0; i < 16; i++) table[offsets[i]]++;
  }
  for (; offsets < end; offsets++) table[*offsets]++;
}

/*
 * What each SIMD lane adds to its offsets after `fold` folds. After the last, that includes the
 * start of the lane's own copy of the table. `copies` is a power of two, so & takes the remainder.
 */
static void find_lane_offsets(const f1_grid *grid, uint32_t fold, uint32_t extra,
                              uint16_t *lane_offsets) {
  for (uint32_t lane = 0; lane < F1_LANES; lane++) {
    uint32_t copy = fold == grid->folds ? lane & (grid->copies - 1) : 0;
    lane_offsets[lane] = (uint16_t)(extra + copy * grid->bundle_kinds);
  }
}

/*
 * Counts offsets that have had `fold` folds already. The order of rows does not matter, so a fold
 * pairs the first half of the list with the second, which SIMD can load side by side.
 */
static void add_bundles(const f1_grid *grid, uint16_t *offsets, size_t count, uint32_t fold) {
  assert(fold <= grid->folds && count % (1U << (grid->folds - fold)) == 0);
  uint32_t kinds = grid->span * grid->span;
  for (uint32_t done = 0; done < fold; done++) kinds *= kinds;
  for (; fold < grid->folds; fold++, kinds *= kinds) {
    uint16_t lanes[F1_LANES];
    find_lane_offsets(grid, fold + 1, 0, lanes);
    count /= 2;
    F1_KERNEL(f1_weigh_pairs)(offsets, offsets + count, count, (uint16_t)kinds, lanes, offsets);
  }
  increment(grid->bundles, offsets, count);
}

/*
 * A cell's offset is (truth - low) * span + (predicted - low). The lanes add the part that is the
 * same for all rows, -low * (span + 1). Steps may wrap around 2^16, but the sum lies in the table.
 */
static void add_small(const f1_grid *grid, uint16_t *truth, const uint16_t *predicted,
                      size_t rows) {
  uint16_t lanes[F1_LANES];
  find_lane_offsets(grid, 0, (uint32_t)-grid->range.low * (grid->span + 1), lanes);
  F1_KERNEL(f1_weigh_pairs)(truth, predicted, rows, (uint16_t)grid->span, lanes, truth);
  add_bundles(grid, truth, rows, 0);
}

/* Narrowing, the cell offsets and the first fold in one pass, which reads the labels only once. */
bool f1_grid_try_int32(f1_grid *grid, const int32_t *truth, const int32_t *predicted, size_t rows) {
  if (grid->folds == 0 || rows % 16 != 0 || !f1_grid_accepts(grid, grid->range, false))
    return false;
  uint16_t lanes[F1_LANES];
  uint16_t offsets[F1_GRID_BLOCK / 2];
  find_lane_offsets(grid, 1, 0, lanes);
  if (!F1_KERNEL(f1_pair_int32)(truth, predicted, rows, grid->range, lanes, offsets)) return false;
  add_bundles(grid, offsets, rows / 2, 1);
  grid->rows += (uint32_t)rows;
  return true;
}

void f1_lower_void_label(int16_t *labels, size_t count, f1_range *range) {
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) {
    labels[i] = (int16_t)(labels[i] == F1_VOID_LABEL ? -1 : labels[i]);
  }
  F1_KERNEL(f1_narrow)(labels, F1_INT16, count, labels, range);
}

/* The grid comes by value, so the compiler knows that no increment changes its fields. */
static void add_cells(f1_grid grid, const int16_t *truth, const int16_t *predicted, size_t rows) {
  int low = grid.range.low;
  int span = (int)grid.span;
  for (size_t i = 0; i < rows; i++) grid.counts[(truth[i] - low) * span + predicted[i] - low]++;
}

/*
 * Turns labels into offsets in the margins: from MISSED for the truth, and from WRONGLY_PREDICTED
 * for the prediction. A right row moves both on by one part.
 */
static void find_margins(const f1_grid *grid, uint16_t *restrict truth,
                         uint16_t *restrict predicted, size_t rows) {
  uint16_t if_wrong = (uint16_t)-grid->range.low;
  uint16_t if_right = (uint16_t)(if_wrong + grid->span);
  F1_VECTORIZE
  for (size_t i = 0; i < rows; i++) {
    uint16_t shift = truth[i] == predicted[i] ? if_right : if_wrong;
    truth[i] = (uint16_t)(truth[i] + shift);
    predicted[i] = (uint16_t)(predicted[i] + shift);
  }
}

static void add_margins(f1_grid grid, uint16_t *truth, uint16_t *predicted, const double *weights,
                        size_t rows) {
  size_t predictions = (size_t)WRONGLY_PREDICTED * grid.span;
  find_margins(&grid, truth, predicted, rows);
  if (!grid.weighted) {
    increment(grid.counts, truth, rows);
    increment(grid.counts + predictions, predicted, rows);
    return;
  }
  for (size_t i = 0; i < rows; i++) {
    grid.sums[truth[i]] += fabs(weights[i]);
    grid.sums[predictions + predicted[i]] += fabs(weights[i]);
  }
}

static void add_weights(f1_grid grid, const int16_t *truth, const int16_t *predicted,
                        const double *weights, size_t rows) {
  int low = grid.range.low;
  int span = (int)grid.span;
  for (size_t i = 0; i < rows; i++) {
    grid.sums[(truth[i] - low) * span + predicted[i] - low] += fabs(weights[i]);
  }
}

#ifndef NDEBUG
static bool holds(const f1_grid *grid, int label) {
  return label >= grid->range.low && label <= grid->range.high;
}
#endif

void f1_grid_add(f1_grid *grid, int16_t *truth, int16_t *predicted, const double *weights,
                 size_t rows) {
  assert(rows <= F1_GRID_BLOCK && f1_grid_accepts(grid, grid->range, weights != NULL));
  for (size_t i = 0; i < rows; i++) assert(holds(grid, truth[i]) && holds(grid, predicted[i]));
  grid->rows += (uint32_t)rows;
  if (grid->layout == F1_GRID_MARGINS) {
    add_margins(*grid, (uint16_t *)truth, (uint16_t *)predicted, weights, rows);
  } else if (grid->weighted) {
    add_weights(*grid, truth, predicted, weights, rows);
  } else {
    /* The last few rows make no whole bundle, and are counted plainly. */
    size_t bundled = grid->layout == F1_GRID_SMALL ? rows >> grid->folds << grid->folds : 0;
    if (bundled > 0) add_small(grid, (uint16_t *)truth, (const uint16_t *)predicted, bundled);
    add_cells(*grid, truth + bundled, predicted + bundled, rows - bundled);
  }
}

/* ---- Emptying ------------------------------------------------------------------------------- */

/* An entry's lowest digits are its rows' cells. What is left above them only says which copy. */
static void unpack_bundles(const f1_grid *grid) {
  uint32_t cells = grid->span * grid->span;
  for (uint32_t entry = 0; entry < grid->bundle_kinds * grid->copies; entry++) {
    if (grid->bundles[entry] == 0) continue;
    uint32_t digits = entry;
    for (uint32_t row = 0; row < 1U << grid->folds; row++, digits /= cells) {
      grid->counts[digits % cells] += grid->bundles[entry];
    }
  }
}

/* An entry of the table; -0 if no row came to it. */
static double entry_at(const f1_grid *grid, size_t entry) {
  if (grid->weighted) return grid->sums[entry];
  return grid->counts[entry] > 0 ? grid->counts[entry] : -0.0;
}

/* The range may have room for classes that the sparse counter lacks. No row came to those. */
static int64_t label_at(const f1_grid *grid, const f1_sparse_counter *sparse, size_t place) {
  int64_t label = grid->range.low + (int64_t)place;
  if (grid->labels == F1_MASK_LABELS && label == -1) return F1_VOID_LABEL;
  if (grid->labels != F1_CLASS_INDEXES) return label;
  return place < sparse->classes.size ? sparse->classes.labels[place] : 0;
}

static f1_status move_cells(const f1_grid *grid, f1_sparse_counter *sparse) {
  int64_t truth[F1_SPARSE_BLOCK];
  int64_t predicted[F1_SPARSE_BLOCK];
  double counts[F1_SPARSE_BLOCK];
  size_t held = 0;
  size_t entry = 0;
  for (size_t row = 0; row < grid->span; row++) {
    int64_t label = label_at(grid, sparse, row);
    for (size_t column = 0; column < grid->span; column++, entry++) {
      truth[held] = label;
      predicted[held] = label_at(grid, sparse, column);
      counts[held] = entry_at(grid, entry);
      /* An unused cell is written too, and then overwritten: that saves a branch. */
      held += !signbit(counts[held]);
      if (held < F1_SPARSE_BLOCK) continue;
      f1_status status = f1_sparse_add(sparse, truth, predicted, counts, held);
      if (status != F1_OK) return status;
      held = 0;
    }
  }
  return f1_sparse_add(sparse, truth, predicted, counts, held);
}

static f1_status move_margins(const f1_grid *grid, f1_sparse_counter *sparse) {
  f1_status status = F1_OK;
  for (size_t i = 0; i < grid->span && status == F1_OK; i++) {
    f1_outcomes outcomes = {.tp = entry_at(grid, (size_t)FOUND * grid->span + i),
                            .fp = entry_at(grid, (size_t)WRONGLY_PREDICTED * grid->span + i),
                            .fn = entry_at(grid, (size_t)MISSED * grid->span + i)};
    /* A sum is -0 only if all its terms are, so no row had this label. */
    if (signbit(outcomes.tp + outcomes.fp + outcomes.fn)) continue;
    status = f1_sparse_add_outcomes(sparse, label_at(grid, sparse, i), outcomes);
  }
  return status;
}

f1_status f1_grid_empty_into(f1_grid *grid, f1_sparse_counter *sparse) {
  if (grid->layout == F1_GRID_CLOSED) return F1_OK;
  if (grid->layout == F1_GRID_SMALL) unpack_bundles(grid);
  f1_status status =
      grid->layout == F1_GRID_MARGINS ? move_margins(grid, sparse) : move_cells(grid, sparse);
  f1_grid_close(grid);
  return status;
}

void f1_grid_close(f1_grid *grid) {
  free(grid->counts);
  free(grid->sums);
  *grid = (f1_grid){.layout = F1_GRID_CLOSED, .labels = grid->labels};
}
