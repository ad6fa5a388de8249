/*
 * The fast way to count: labels in a narrow range index a table directly, with no look-up. The
 * table is emptied into a sparse counter at the end. A zeroed struct is a closed grid.
 */
#ifndef F1_GRID_H
#define F1_GRID_H

#include "kernels.h"
#include "sparse_counter.h"

/* The most rows that one call of f1_grid_add takes. */
enum { F1_GRID_BLOCK = 8192 };

typedef enum {
  F1_GRID_CLOSED,
  F1_GRID_SMALL,   /* every cell, at 16-bit offsets that SIMD works out */
  F1_GRID_LARGE,   /* every cell, at 32-bit offsets */
  F1_GRID_MARGINS, /* a few counts a class and no cells, so that many classes stay in cache */
} f1_grid_layout;

/* How masks mark a pixel that has no class. */
enum { F1_VOID_LABEL = 255 };

/* What the numbers that a grid counts stand for. */
typedef enum {
  F1_PLAIN_LABELS,
  F1_CLASS_INDEXES, /* of a sparse counter */
  F1_MASK_LABELS,   /* plain, but -1 stands for F1_VOID_LABEL */
} f1_grid_labels;

typedef struct {
  f1_grid_layout layout;
  f1_grid_labels labels; /* opening and closing keep this */
  bool weighted;
  f1_range range;
  uint32_t span;    /* labels in the range */
  uint32_t rows;    /* counted since the grid opened */
  uint32_t *counts; /* the table, without weights */
  double *sums;     /* the table, with weights */
  /*
   * A small grid also has a table of bundles. A bundle is 2^folds rows, whose cell offsets are the
   * digits of one offset, so that one increment counts them all. The table stands `copies` times,
   * so that a run of equal rows does not queue for one counter.
   */
  uint32_t *bundles;
  uint32_t folds, bundle_kinds, copies;
} f1_grid;

/* The best layout for these labels, or F1_GRID_CLOSED if no table would repay its size. */
f1_grid_layout f1_grid_plan(f1_range range, size_t expected_rows, bool keep_cells, bool weighted);

f1_status f1_grid_open(f1_grid *grid, f1_grid_layout layout, f1_range range, size_t expected_rows,
                       bool weighted);

/* Whether f1_grid_add may be given a block with these labels. */
bool f1_grid_accepts(const f1_grid *grid, f1_range range, bool weighted);

/*
 * A mask has a few classes and, far above them, its void label. A grid that spans them all has no
 * room for copies, without which a run of equal pixels counts several times slower. So the void
 * label becomes -1, and `range` widens to hold the labels as they then are.
 */
void f1_lower_void_label(int16_t *labels, size_t count, f1_range *range);

/* Overwrites the labels. `weights` is for a weighted grid alone. */
void f1_grid_add(f1_grid *grid, int16_t *truth, int16_t *predicted, const double *weights,
                 size_t rows);

/* A shorter way for a block of labels that are likely to fit. If not: false, and no change. */
bool f1_grid_try_int32(f1_grid *grid, const int32_t *truth, const int32_t *predicted, size_t rows);

/* Moves the counts to the sparse counter and closes the grid. */
f1_status f1_grid_empty_into(f1_grid *grid, f1_sparse_counter *sparse);

/* Closes the grid and forgets its counts. */
void f1_grid_close(f1_grid *grid);

#endif
