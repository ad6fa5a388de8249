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
 * Borrows at most 1 MiB.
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

/* ---- Multi-label rows ----------------------------------------------------------------------- */

typedef struct f1_multilabel f1_multilabel;

/* What the rows add up to, beside each label's outcomes. */
typedef struct {
  double total;        /* the rows, or their weight */
  double accuracy;     /* the share of rows whose labels are all right */
  double hamming_loss; /* the share of all labels of all rows that are wrong */
  double samples[6];   /* the mean of the rows' scores for each f1_metric, and then for F1 */
  double unpredicted_rows, unlabelled_rows, empty_rows; /* with 0/0 precision, recall and F1 */
} f1_row_scores;

/*
 * Returns a counter for labels 0 to label_count - 1, or NULL when memory is short. `scored` has a
 * flag for each label, 1 if the rows' own scores take it. With NULL, `samples` is NaN.
 */
f1_multilabel *f1_multilabel_new(size_t label_count, const uint8_t *scored, double beta,
                                 double zero_division);

/* Converts values to flags up to the first that is neither 0 nor 1, and returns how many it did. */
size_t f1_to_flags(const void *values, f1_type type, size_t count, uint8_t *flags);

/*
 * Counts rows of label_count flags. `weights` has `rows` entries, or is NULL. Returns `rows`, or
 * else, counting nothing, the position of the first weight that is negative, infinite or NaN.
 */
size_t f1_multilabel_add_flags(f1_multilabel *counter, const uint8_t *truth,
                               const uint8_t *predicted, const double *weights, size_t rows);

/*
 * The same for sparse rows. `lists` holds, for each row, its true labels, F1_NO_CLASS, its
 * predicted labels and F1_NO_CLASS. A label that a list repeats counts once.
 */
size_t f1_multilabel_add_lists(f1_multilabel *counter, const uint32_t *lists, const double *weights,
                               size_t rows);

/* Writes label_count outcomes. More rows may be added afterwards. */
void f1_multilabel_read(const f1_multilabel *counter, f1_outcomes *outcomes, f1_row_scores *scores);

/* Accepts NULL. */
void f1_multilabel_free(f1_multilabel *counter);

/* ---- Rows as class indexes ------------------------------------------------------------------ */

/*
 * Writes, for each of `rows` values, the entry of `indexes` that stands where the value stands in
 * `labels`. The class_count labels are ascending and hold every value, as a counter's do.
 */
void f1_class_indexes(const void *values, f1_type type, size_t rows, const int64_t *labels,
                      const uint32_t *indexes, size_t class_count, uint32_t *found);

/* Writes rows x columns flags: 1 where the column is the row's index. */
void f1_one_hot(const uint32_t *indexes, size_t rows, size_t columns, uint8_t *flags);

/* ---- Scores: F1_FLOAT32 or F1_FLOAT64 values, higher for likelier ---------------------------- */

/*
 * Takes blocks x classes x positions scores, and writes, for each position of each block, the first
 * class with the highest score. Rows of scores have one position. Returns false at a NaN.
 */
bool f1_argmax(const void *scores, f1_type type, size_t blocks, size_t classes, size_t positions,
               uint32_t *indexes);

/* How many scores come before the first that is NaN or infinite. */
size_t f1_finite_scores(const void *scores, f1_type type, size_t count);

/* How many scores come before the first that is not between 0 and 1, give or take 10^-6. */
size_t f1_unit_scores(const void *scores, f1_type type, size_t count);

/* How many rows come before the first whose sum is further from 1 than rounding explains. */
size_t f1_normalized_rows(const void *scores, f1_type type, size_t rows, size_t columns);

/* Turns rows of finite logits into probabilities. A lone column gets the logistic function. */
void f1_softmax(const void *logits, f1_type type, size_t rows, size_t columns,
                double *probabilities);

/* ---- Probabilities: each f1_add_ function takes batch after batch into sums that start at 0 ---
 */

/* Rows that have passed the checks above. */
typedef struct {
  const void *scores; /* rows x columns. A lone column is the positive class's probability */
  f1_type type;
  size_t rows, columns;
  const uint32_t *truth; /* each row's true column; beside a lone one, 0 or F1_NO_CLASS */
  const double *weights; /* or NULL */
} f1_batch;

typedef struct {
  double sum, weight, mean;
} f1_row_mean;

/* Probabilities are clipped to their type's epsilon, so that a sure mistake has a finite loss. */
void f1_add_log_loss(const f1_batch *batch, f1_row_mean *mean);

/* From 0 to 2, or to 1 if halved, as is usual for two classes. */
void f1_add_brier(const f1_batch *batch, bool is_halved, f1_row_mean *mean);

/*
 * Whether the truth is among the k highest scores, which need only be finite. Of equal ones, the
 * column with the greater entry in `tie_ranks` comes first. A lone column comes first above 0.5.
 */
void f1_add_top_k(const f1_batch *batch, size_t k, const uint32_t *tie_ranks, f1_row_mean *mean);

typedef struct {
  double count, predicted, observed;
} f1_bin_sums;

/* `predicted` is the bin's mean probability, and `observed` the share of its rows that bear it out.
 */
typedef struct {
  double low, high, count, predicted, observed;
} f1_bin;

/* Equal bins, closed on the right, of one column, or with F1_NO_CLASS of each row's highest. */
void f1_add_to_bins(const f1_batch *batch, uint32_t column, f1_bin_sums *bins, size_t bin_count);

/* Writes bin_count bins, and returns the expected calibration error. */
double f1_calibration(const f1_bin_sums *sums, size_t bin_count, f1_bin *bins);

typedef struct {
  double row, truth, predicted; /* the two are as in a batch's `truth` */
  double confidence, true_probability;
} f1_mistake;

/*
 * Keeps in `worst`, which holds `count`, the wrong rows with the highest confidence, highest first.
 * Returns the new count, which is `capacity` at most. The batch's rows count from `first_row`.
 */
size_t f1_add_mistakes(const f1_batch *batch, double first_row, f1_mistake *worst, size_t count,
                       size_t capacity);

/* ---- Entities: tags -> spans -> pairs of a true and a predicted span -> rows to count -------- */

/* Types are numbered from 1. This one is that of the tag O, and of the empty side of a pair. */
#define F1_NO_TYPE 0

/*
 * A tag is (type << F1_TAG_TYPE_SHIFT) | flags. B opens an entity, E and L close one, S and U do
 * both, and I and M do neither. O is 0.
 */
typedef uint32_t f1_tag;
enum { F1_TAG_OPENS = 1, F1_TAG_CLOSES = 2, F1_TAG_TYPE_SHIFT = 2 };

/* In a table of tags: an id that stands for no tag, and one whose position is left out. */
#define F1_UNKNOWN_TAG UINT32_MAX
#define F1_IGNORED_TAG (UINT32_MAX - 1)

/* `end` is exclusive, and greater than `start`. */
typedef struct {
  uint32_t sentence, start, end, type;
} f1_entity;

/*
 * Writes table[id] for each id, or F1_IGNORED_TAG where the id is `ignored_id` (NaN for none).
 * An id that is no index into the table gives F1_UNKNOWN_TAG.
 */
void f1_tags_of_ids(const void *ids, f1_type type, size_t count, const f1_tag *table,
                    size_t table_size, double ignored_id, f1_tag *tags);

/*
 * Removes from both sides the positions whose true tag is F1_IGNORED_TAG, and shortens `lengths`.
 * Elsewhere, a predicted F1_IGNORED_TAG becomes O. Returns how many positions there were, or else
 * the first at which a tag that stays is F1_UNKNOWN_TAG.
 */
size_t f1_drop_ignored_tags(f1_tag *truth, f1_tag *predicted, uint32_t *lengths,
                            size_t sentence_count);

/*
 * Finds the entities in sentences whose tags follow one another, and returns how many: at most one
 * a tag. With `required` 0, any run of one type is an entity, as in conlleval. F1_TAG_OPENS keeps
 * only those whose first tag opens (strict IOB2), F1_TAG_CLOSES those whose last closes (IOE2), and
 * both together make IOBES.
 */
size_t f1_decode_tags(const f1_tag *tags, const uint32_t *lengths, size_t sentence_count,
                      uint32_t required, f1_entity *entities);

/* What a right prediction shares with the truth: span and type, a position and type, or the span.
 */
typedef enum { F1_MATCH_EXACT, F1_MATCH_OVERLAP, F1_MATCH_BOUNDARY } f1_match;

typedef enum {
  F1_CORRECT,
  F1_WRONG_TYPE,
  F1_WRONG_BOUNDARY,
  F1_WRONG_BOTH,
  F1_MISSED,
  F1_SPURIOUS,
  F1_VERDICT_COUNT
} f1_verdict;

/* The side that a missed or a spurious entity lacks has only its `sentence`. */
typedef struct {
  f1_entity truth, predicted;
  uint32_t verdict;
} f1_entity_pair;

/*
 * Puts each entity into exactly one pair, with as many F1_CORRECT as can be, and sets *pair_count.
 * Each side must be in the order of its sentences, and is overwritten. Spans may nest or repeat.
 * `pairs` needs room for both sides. Takes O(n log n) time in the entities of a sentence.
 */
f1_status f1_pair_entities(f1_entity *truth, size_t truth_count, f1_entity *predicted,
                           size_t predicted_count, f1_match match, f1_entity_pair *pairs,
                           size_t *pair_count);

/*
 * Writes rows of types for f1_counter_add, at most two a pair, and returns how many. A pair with a
 * wrong boundary is a miss and a false alarm, so that the matrix has only right answers on its
 * diagonal. Also adds to `verdicts`, which has F1_VERDICT_COUNT entries.
 */
size_t f1_rows_of_pairs(const f1_entity_pair *pairs, size_t pair_count, uint32_t *sentences,
                        uint32_t *truth, uint32_t *predicted, double *verdicts);

/* ---- Thresholds: a row is predicted positive when its score is the threshold or more -------- */

/* The scores of one or more binary tasks ("columns"), as sort keys. */
typedef struct f1_ranking f1_ranking;

/*
 * Returns room for `rows` rows, or NULL when memory is short. `type` is F1_FLOAT32 or F1_FLOAT64.
 * A score takes its own size, or 16 bytes with a weight. Sorting borrows at most 2 MiB more.
 * `pooled` puts every score into column 0, for a micro average.
 */
f1_ranking *f1_ranking_new(f1_type type, bool has_weights, size_t rows, size_t columns,
                           bool pooled);

/*
 * Adds rows x columns scores, row after row, each with a flag: 1 if it is a positive's, else 0.
 * `weights` has one checked weight a row, if the ranking has weights; rows that weigh 0 are left
 * out. Returns rows x columns, or else, adding nothing, the position of the first score that is NaN
 * or infinite. Never add more rows than there is room for.
 */
size_t f1_ranking_add(f1_ranking *ranking, const void *scores, const uint8_t *flags,
                      const double *weights, size_t rows);

/* A column's outcomes at one threshold. It needs no sort. */
void f1_outcomes_at(const f1_ranking *ranking, size_t column, double threshold,
                    f1_outcomes *outcomes);

/* Sorts a column, unless it is sorted already, and starts a walk through its distinct scores from
 * the highest down. */
f1_status f1_ranking_start(f1_ranking *ranking, size_t column);

/* Writes the walk's next thresholds and their outcomes, and returns how many: 0 at its end. */
size_t f1_ranking_next(f1_ranking *ranking, size_t capacity, double *thresholds,
                       f1_outcomes *outcomes);

/* The same, less each threshold halfway between its neighbours on the ROC curve, as in
 * scikit-learn. */
size_t f1_ranking_next_corners(f1_ranking *ranking, size_t capacity, double *thresholds,
                               f1_outcomes *outcomes);

/* Accepts NULL. */
void f1_ranking_free(f1_ranking *ranking);

/* What one walk adds up to. */
typedef struct {
  double roc_auc;           /* NaN without both classes */
  double average_precision; /* 0 without positives */
  double support;           /* the positives */
  double threshold_count;
  double threshold, fscore, precision, recall; /* the highest threshold with the best F-beta */
} f1_curve_summary;

/* Walks a column from start to end. With a NaN `beta`, it seeks no best threshold. */
f1_status f1_summarize_curve(f1_ranking *ranking, size_t column, double beta,
                             f1_curve_summary *summary);

/* The mean of the columns' areas, by support unless `supports` is NULL. A NaN that counts spreads.
 */
double f1_average_area(const double *areas, const double *supports, size_t columns);

/* The ROC area up to a false positive rate above 0, scaled so that chance is 0.5 and the best 1. */
f1_status f1_partial_roc_auc(f1_ranking *ranking, size_t column, double max_fpr, double *area);

/* Writes weights under which each class weighs 1 in all. `weights` may be NULL. */
void f1_balance_weights(const uint32_t *truth, const double *weights, size_t rows,
                        const double *supports, double *balanced);

/*
 * The mean ROC AUC over all pairs of classes with support, from each column's area under balanced
 * weights. Given also the plain `rest_areas`, each pair counts for its rows; else pass NULL.
 */
double f1_one_against_one(const double *balanced_areas, const double *rest_areas,
                          const double *supports, size_t columns);

typedef enum { F1_ROC_AUC, F1_AVERAGE_PRECISION } f1_area;

/* Writes the area of each row's own finite scores and flags. `max_fpr` is 1 for a whole area. */
f1_status f1_row_areas(const void *scores, f1_type type, const uint8_t *flags, size_t rows,
                       size_t columns, f1_area area, double max_fpr, double *areas);

/* One bound, or the two costs. The rest is NaN. */
typedef struct {
  double min_precision, min_recall, fp_cost, fn_cost;
} f1_goal;

typedef struct {
  double threshold, fscore, precision, recall, cost;
  double shortfall; /* above 0 if no threshold reaches the bound; this one then comes closest */
} f1_operating_point;

/*
 * The threshold with the most recall at a precision, the reverse, or the least cost. A tie goes to
 * more of the bounded rate, and then to the higher threshold. Infinity predicts no positives.
 */
f1_status f1_find_operating_point(f1_ranking *ranking, size_t column, const f1_goal *goal,
                                  double beta, f1_operating_point *point);

typedef enum { F1_CURVE_PRECISION, F1_CURVE_RECALL, F1_CURVE_FPR, F1_CURVE_FBETA } f1_curve_rate;

/* Writes one rate for each of `count` outcomes. */
void f1_curve_rates(const f1_outcomes *outcomes, size_t count, f1_curve_rate rate, double beta,
                    double zero_division, double *rates);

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

typedef enum { F1_KAPPA, F1_MATTHEWS } f1_agreement;

/* The interval of unweighted kappa or of MCC. `outcomes` and `cells` hold the whole matrix. */
void f1_agreement_interval(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                           size_t cell_count, f1_agreement agreement, double zero_division,
                           double level, f1_interval *interval);

/* ---- Two models on the same rows ------------------------------------------------------------ */

/* How many rows have each truth, prediction of model A and prediction of model B. */
typedef struct f1_joint f1_joint;

/* Returns an empty table, or NULL when memory is short. It grows with its non-zero cells. */
f1_joint *f1_joint_new(void);

/* Counts rows of class indexes. `counts` has a whole number, 0 or more, for each, or is NULL. */
f1_status f1_joint_add(f1_joint *joint, const uint32_t *truth, const uint32_t *a, const uint32_t *b,
                       const double *counts, size_t rows);

/* Accepts NULL. */
void f1_joint_free(f1_joint *joint);

/* Which average to take. */
typedef struct {
  f1_metric metric;
  f1_average average;
  uint32_t class_count; /* it is over classes 0 to class_count - 1 */
  uint32_t skip_absent; /* 1 to leave out those that are neither true nor predicted by the model */
  double zero_division;
} f1_scoring;

/* The interval leaves out 0 exactly when p_value + level < 1. */
typedef struct {
  double a, b;
  double difference, low, high; /* b - a, and its interval */
  double p_value;               /* two-sided; it does not depend on the level */
  double disagreements;         /* the rows on which the predictions differ; NaN for units */
} f1_comparison;

/*
 * Compares two models on rows of class_count classes, in time linear in cells and classes. Micro
 * recall gets McNemar's exact test, and the rest a paired t-test. Also writes class_count outcomes
 * of model A.
 */
f1_status f1_compare(const f1_joint *joint, size_t class_count, const f1_scoring *scoring,
                     double level, f1_outcomes *outcomes, f1_comparison *comparison);

/* ---- Rows that come in units, such as sentences or images: each unit is one draw ------------ */

/* Some outcomes of one class in one unit. */
typedef struct {
  uint32_t unit, class_index, tp, fp, fn;
} f1_unit_entry;

/* One model's outcomes, unit by unit. */
typedef struct f1_units f1_units;

/*
 * Returns the sums of the entries, which may come in any order, or NULL when memory is short. Units
 * are below unit_count. `repeats` says how often each occurs, or is NULL; it must outlive the
 * result. Class i becomes new_index[i], which is below class_count, or F1_NO_CLASS to leave it out.
 * For a micro average, make them all one class. Without true negatives, units have no
 * F1_SPECIFICITY.
 */
f1_units *f1_units_new(const f1_unit_entry *entries, size_t entry_count, size_t unit_count,
                       const double *repeats, const uint32_t *new_index, size_t class_count);

/*
 * Changes units of one class so that its recall is the mean of their own scores: scikit-learn's
 * "samples" average. A unit with no entry is no unit; one whose classes were left out is 0/0.
 */
void f1_units_score_each(f1_units *units, f1_metric metric, double zero_division);

/* Returns how many units have an entry, and writes how many hold each class's truth. */
double f1_units_support(const f1_units *units, double *supports);

/* The interval of an average over all the classes of `units`. */
f1_status f1_units_interval(const f1_units *units, const f1_scoring *scoring, double level,
                            f1_interval *interval);

/* Writes an interval for each class. */
f1_status f1_units_class_intervals(const f1_units *units, const f1_scoring *scoring, double level,
                                   f1_interval *intervals);

/* Compares two models on the same units and classes, by a paired t-test. */
f1_status f1_units_compare(const f1_units *a, const f1_units *b, const f1_scoring *scoring,
                           double level, f1_comparison *comparison);

/* Accepts NULL. */
void f1_units_free(f1_units *units);

/* ---- Several comparisons, and groups -------------------------------------------------------- */

/*
 * Holm's correction. Writes each corrected p-value, and the level at which the uncorrected test
 * gives the verdict that the corrected one gives at `level`. A NaN stays NaN, and is no test.
 */
void f1_holm(const double *p_values, size_t count, double level, double *corrected, double *levels);

typedef struct {
  double mean, sd; /* the sample standard deviation, which is NaN for fewer than two values */
} f1_spread;

/* NaN is left out. */
void f1_spread_of(const double *values, size_t count, f1_spread *spread);

/* The level of the intervals for f1_is_worse that holds its false alarms over all the groups. */
double f1_group_level(double level, size_t group_count);

/* Whether a group scores lower than independent other rows, by more than chance. */
bool f1_is_worse(const f1_interval *group, const f1_interval *rest);

#ifdef __cplusplus
}
#endif

#endif
