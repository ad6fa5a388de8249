/*
 * f1-metrics: confusion matrices, precision, recall and every F1 variant.
 *
 * Data flows one way: labels -> counts (f1_counter) -> scores (plain functions of the counts).
 * Counts are doubles, so they are exact to 2^53 and can hold weights. The library has no global
 * state; one counter belongs to one thread at a time.
 */
#ifndef F1_H
#define F1_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most distinct labels that one counter accepts. */
#define F1_MAX_CLASSES 5000000

typedef enum {
  F1_OK,
  F1_BAD_TRUTH,      /* a true label is not a whole number that fits int64_t */
  F1_BAD_PREDICTION, /* a predicted label is not */
  F1_BAD_WEIGHT,     /* a weight is negative, infinite or NaN */
  F1_TOO_MANY_CLASSES,
  F1_OUT_OF_MEMORY
} f1_status;

/* The element type of an array of labels. */
typedef enum {
  F1_INT8,
  F1_UINT8,
  F1_INT16,
  F1_UINT16,
  F1_INT32,
  F1_UINT32,
  F1_INT64,
  F1_UINT64,
  F1_FLOAT32,
  F1_FLOAT64
} f1_type;

/* One class against the rest. */
typedef struct {
  double tp, fp, fn, tn;
} f1_outcomes;

/* One cell of a sparse confusion matrix. `truth` and `predicted` are class indexes. */
typedef struct {
  uint32_t truth, predicted;
  double count;
} f1_cell;

/* ---- Counting ------------------------------------------------------------------------------- */

typedef struct f1_counter f1_counter;

/* What a counter has seen. The counter owns the arrays. */
typedef struct {
  size_t class_count;
  const int64_t *labels;       /* class_count labels, ascending */
  const f1_outcomes *outcomes; /* class_count entries, in the order of `labels` */
  size_t cell_count;           /* 0 without keep_cells */
  const f1_cell *cells;        /* the non-zero cells, by truth and then by prediction */
} f1_counts;

/*
 * Returns a counter, or NULL when memory is short. Only the matrix itself and weighted kappa need
 * `keep_cells`. `expected_rows` sizes the counter's tables: it changes speed, never the result.
 */
f1_counter *f1_counter_new(bool keep_cells, size_t expected_rows);

/*
 * Counts `rows` pairs of labels. `weights` has `rows` entries, or is NULL for a weight of 1 each.
 * After an error, only f1_counter_rows and f1_counter_free may be called.
 */
f1_status f1_counter_add(f1_counter *counter, const void *truth, f1_type truth_type,
                         const void *predicted, f1_type predicted_type, const double *weights,
                         size_t rows);

/* The rows counted so far. After F1_BAD_*, that is the position of the row at fault. */
uint64_t f1_counter_rows(const f1_counter *counter);

/* Fills `counts`, valid until the counter's next call. More rows may be added afterwards. */
f1_status f1_counter_read(f1_counter *counter, f1_counts *counts);

/* Accepts NULL. */
void f1_counter_free(f1_counter *counter);

/* ---- Sparse matrices ------------------------------------------------------------------------ */

/* In an array of class indexes: a class that the matrix lacks, or one to leave out. */
#define F1_NO_CLASS UINT32_MAX

typedef enum { F1_SHARE_OF_TRUTH, F1_SHARE_OF_PREDICTED, F1_SHARE_OF_ALL } f1_share;

/*
 * Sorts cells in place, adds up those of one position, drops zeros and updates `*cell_count`.
 * Borrows as much memory as the cells take.
 */
f1_status f1_merge_cells(f1_cell *cells, size_t *cell_count);

/*
 * Renames class i to new_index[i] in place and drops the cells of classes renamed to F1_NO_CLASS.
 * Returns how many cells are left.
 */
size_t f1_rename_cells(f1_cell *cells, size_t cell_count, const uint32_t *new_index);

/* Writes class_count outcomes. Every index in `cells` must be below class_count. */
void f1_outcomes_of_cells(const f1_cell *cells, size_t cell_count, f1_outcomes *outcomes,
                          size_t class_count);

/* Divides each cell in place by its row's total, its column's total or the grand total. */
void f1_cell_shares(f1_cell *cells, size_t cell_count, const f1_outcomes *outcomes, f1_share share);

/* Writes picked[i] = outcomes[indexes[i]]. F1_NO_CLASS gives a class with true negatives only. */
void f1_pick_classes(const f1_outcomes *outcomes, size_t class_count, const uint32_t *indexes,
                     size_t picked_count, f1_outcomes *picked);

/* ---- Scores of one class against the rest, and their averages ------------------------------- */

typedef enum { F1_PRECISION, F1_RECALL, F1_SPECIFICITY, F1_FBETA, F1_JACCARD } f1_metric;
typedef enum { F1_MICRO, F1_MACRO, F1_WEIGHTED } f1_average;

/*
 * In this part, `beta` (0 to infinity) matters to F1_FBETA alone, and `zero_division` is the value
 * of 0/0. A class that scores NaN is left out of macro and weighted averages.
 */

/* Writes class_count scores. */
void f1_class_scores(const f1_outcomes *outcomes, size_t class_count, f1_metric metric, double beta,
                     double zero_division, double *scores);

double f1_average_score(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double beta, double zero_division, f1_average average);

/* The other "macro F1": the harmonic mean of macro precision and macro recall. */
double f1_of_macro_averages(const f1_outcomes *outcomes, size_t class_count, double zero_division);

/* F-beta of a given precision and recall. */
double f1_fbeta_of(double precision, double recall, double beta);

/* Returns the classes' summed support (TP + FN), and writes each unless `supports` is NULL. */
double f1_support(const f1_outcomes *outcomes, size_t class_count, double *supports);

/* ---- Scores of a whole matrix: `outcomes` must hold every class ----------------------------- */

typedef enum { F1_UNWEIGHTED, F1_LINEAR, F1_QUADRATIC } f1_kappa_weights;

double f1_accuracy(const f1_outcomes *outcomes, size_t class_count);

double f1_hamming_loss(const f1_outcomes *outcomes, size_t class_count);

/* The mean recall of the classes in the truth. `adjusted` rescales it so that chance is 0. */
double f1_balanced_accuracy(const f1_outcomes *outcomes, size_t class_count, bool adjusted);

/* The Matthews correlation coefficient; `zero_division` when either side has a single class. */
double f1_matthews(const f1_outcomes *outcomes, size_t class_count, double zero_division);

/*
 * Cohen's kappa; NaN when chance alone gives full agreement. The distance between two classes is
 * the difference of their indexes. F1_UNWEIGHTED does not read `cells`.
 */
double f1_kappa(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                size_t cell_count, f1_kappa_weights weights);

/* ---- Confidence intervals: the counts must be numbers of independent rows ------------------- */

typedef struct {
  double value, low, high;
} f1_interval;

/*
 * In this part and the next, F1_FBETA is F1, and `level` lies strictly between 0 and 1. Accuracy is
 * the micro recall of every class. A score that is 0/0 gets the interval from 0 to 1.
 */

/* Writes class_count exact (Clopper-Pearson) intervals. */
void f1_class_intervals(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double zero_division, double level, f1_interval *intervals);

/*
 * The interval of an average over classes 0 to class_count - 1, which is at least one. `cells` is
 * the whole matrix, so it may hold further classes. Takes time linear in classes and cells.
 */
f1_status f1_average_interval(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                              size_t cell_count, f1_metric metric, double zero_division,
                              f1_average average, double level, f1_interval *interval);

#ifdef __cplusplus
}
#endif

#endif
