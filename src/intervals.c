/* Confidence intervals. docs/statistics.md gives each method and its measured coverage. */
#include <stdlib.h>

#include "class_scores.h"
#include "distributions.h"
#include "influence.h"

typedef struct {
  double level, z;
} confidence;

/* The score of trials in which this share are hits. */
static double score_at(double share, double gain) {
  return gain * share / (gain * share + 1 - share);
}

static double exact_low(double hits, double misses, confidence sure) {
  return hits > 0 ? f1_beta_lower_bound(hits, misses + 1, sure.level, sure.z) : 0;
}

/* Clopper-Pearson. Given how many rows are hits or misses, the hits are binomial. */
static f1_interval exact_interval(double value, f1_trials trials, confidence sure) {
  return (f1_interval){value, score_at(exact_low(trials.hits, trials.misses, sure), trials.gain),
                       score_at(1 - exact_low(trials.misses, trials.hits, sure), trials.gain)};
}

/* Keeps rounding from putting an end past the value, or outside 0 to 1. */
static f1_interval tidy(f1_interval interval) {
  return (f1_interval){interval.value, fmax(0, fmin(interval.low, interval.value)),
                       fmin(1, fmax(interval.high, interval.value))};
}

void f1_class_intervals(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double zero_division, double level, f1_interval *intervals) {
  confidence sure = {level, f1_normal_reach(level)};
  for (size_t i = 0; i < class_count; i++) {
    double value = f1_score(&outcomes[i], metric, 1, zero_division);
    intervals[i] = tidy(exact_interval(value, f1_trials_of(&outcomes[i], metric), sure));
  }
}

typedef struct {
  const f1_outcomes *outcomes;
  const f1_cell *cells;
  size_t cell_count;
  f1_scoring scoring;
} matrix;

/* Summed tables count a row more than once, so the trials are first turned back into rows. */
static f1_interval micro_interval(const matrix *counts, confidence sure) {
  size_t class_count = counts->scoring.class_count;
  f1_metric metric = counts->scoring.metric;
  f1_outcomes pooled = f1_pool(counts->outcomes, class_count);
  f1_trials trials = f1_trials_of(&pooled, metric);
  double value = f1_score(&pooled, metric, 1, counts->scoring.zero_division);
  if (class_count == 1 || metric == F1_PRECISION || metric == F1_RECALL) {
    return exact_interval(value, trials, sure);
  }
  if (metric == F1_SPECIFICITY) {
    /* A row is a negative of many classes, but a false positive of one at most. */
    double rows = f1_grand_total(counts->outcomes);
    double scale = rows / (pooled.tn + pooled.fp);
    f1_interval clean = exact_interval(value, (f1_trials){rows - pooled.fp, pooled.fp, 1}, sure);
    return (f1_interval){value, 1 - (1 - clean.low) * scale, 1 - (1 - clean.high) * scale};
  }
  /* A mistake between two averaged classes is two misses that come together. */
  double doubled = 0;
  for (size_t i = 0; i < counts->cell_count; i++) {
    const f1_cell *cell = &counts->cells[i];
    bool is_inside = cell->truth < class_count && cell->predicted < class_count;
    if (is_inside && cell->truth != cell->predicted) doubled += 2 * cell->count;
  }
  double clump = 1 + f1_divide(doubled, trials.misses, 1);
  return exact_interval(value, (f1_trials){trials.hits, trials.misses / clump, trials.gain / clump},
                        sure);
}

static double variance_of(const matrix *counts, const f1_influence *influences) {
  size_t class_count = counts->scoring.class_count;
  double background = f1_background_effect(influences, class_count);
  double variance = 0;
  for (size_t i = 0; i < counts->cell_count; i++) {
    const f1_cell *cell = &counts->cells[i];
    double effect =
        background + f1_row_effect(influences, class_count, cell->truth, cell->predicted);
    variance += cell->count * effect * effect;
  }
  return variance;
}

/*
 * The jackknife's estimate of one class's part in the bias of an average. F1 of few rows runs low,
 * and a lucky class gets more weight. Unlike chance, that does not cancel out between classes.
 */
static double bias_of(const f1_outcomes *outcomes, const f1_influence *one, f1_scoring scoring) {
  static const f1_outcomes ROWS[] = {{.tp = 1}, {.fp = 1}, {.fn = 1}, {.tn = 1}};
  const double counts[] = {outcomes->tp, outcomes->fp, outcomes->fn, outcomes->tn};
  double bias = 0;
  for (size_t i = 0; i < 4; i++) {
    if (counts[i] == 0) continue;
    f1_outcomes rest = {outcomes->tp - ROWS[i].tp, outcomes->fp - ROWS[i].fp,
                        outcomes->fn - ROWS[i].fn, outcomes->tn - ROWS[i].tn};
    double change = f1_score(&rest, scoring.metric, 1, one->score) - one->score;
    if (scoring.average == F1_WEIGHTED) {
      change *= f1_divide(f1_true_total(&rest), f1_true_total(outcomes), 1);
    }
    bias += counts[i] * change;
  }
  return one->share * bias;
}

/* What may lie between an average and one end of its interval, besides the variance. */
typedef struct {
  double step;    /* the most that one more row could move the average that way */
  double unknown; /* how far the classes that are 0/0 could */
} slack;

/* A whole row makes an interval too wide where one class is rare; half of one covers too seldom. */
static const double EXTRA_ROW = 0.65;

/* The lower end for a score with this variance, after one more row against it. */
static double beta_low(double score, double variance, slack room, confidence sure) {
  double mean = score - EXTRA_ROW * room.step;
  if (mean <= 0 || mean >= 1) return mean - room.unknown;
  double size = 1 + mean * (1 - mean) / (variance + EXTRA_ROW * room.step * room.step);
  if (!(size < 0x1p60)) return mean - room.unknown;
  return f1_beta_lower_bound(mean * size, (1 - mean) * size, sure.level, sure.z) - room.unknown;
}

/*
 * A macro or weighted average. Clopper-Pearson's ends are those of a beta distribution after one
 * more miss, or one more hit. Here that row goes to the class where it counts most, as Fay and
 * Feuer do for weighted rates, and the beta distribution gets the delta method's variance.
 */
static f1_interval mean_interval(const matrix *counts, confidence sure, f1_influence *influences) {
  double value = f1_influences(counts->outcomes, &counts->scoring, influences);
  slack down = {0, 0};
  slack up = {0, 0};
  double second_drop = 0;
  double bias = 0;
  double variance = 0;
  for (size_t i = 0; i < counts->scoring.class_count; i++) {
    f1_influence *one = &influences[i];
    if (one->share == 0) continue;
    double rows = one->trials.hits + one->trials.misses;
    if (rows == 0) {
      down.unknown += one->share * one->score;
      up.unknown += one->share * (1 - one->score);
      continue;
    }
    double gain = one->trials.gain;
    double drop = one->share * (one->score - score_at(one->trials.hits / (rows + 1), gain));
    double rise = one->share * (score_at((one->trials.hits + 1) / (rows + 1), gain) - one->score);
    second_drop = fmax(second_drop, fmin(down.step, drop));
    down.step = fmax(down.step, drop);
    up.step = fmax(up.step, rise);
    bias += bias_of(&counts->outcomes[i], one, counts->scoring);
    /* Bessel's correction. One row shows no spread at all, so it borrows the average's. */
    if (rows == 1) variance += one->share * one->share * value * (1 - value);
    double scale = sqrt(f1_divide(rows, rows - 1, 0));
    f1_outcomes slopes = one->slopes;
    one->slopes =
        (f1_outcomes){slopes.tp * scale, slopes.fp * scale, slopes.fn * scale, slopes.tn * scale};
  }
  /* One wrong row is a miss of two classes. */
  if (counts->scoring.metric == F1_FBETA) down.step += second_drop;
  variance += variance_of(counts, influences);
  return (f1_interval){value, beta_low(value, variance, down, sure) - fmax(bias, 0),
                       1 - beta_low(1 - value, variance, up, sure) - fmin(bias, 0)};
}

f1_status f1_average_interval(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                              size_t cell_count, f1_metric metric, double zero_division,
                              f1_average average, double level, f1_interval *interval) {
  confidence sure = {level, f1_normal_reach(level)};
  matrix counts = {outcomes, cells, cell_count, {metric, average, zero_division, class_count}};
  double value = f1_average_score(outcomes, class_count, metric, 1, zero_division, average);
  /* Weighted recall is micro recall by another name. */
  if (average == F1_MICRO || class_count == 1 || (average == F1_WEIGHTED && metric == F1_RECALL)) {
    *interval = micro_interval(&counts, sure);
  } else if (isnan(value)) {
    *interval = (f1_interval){value, 0, 1};
  } else {
    f1_influence *influences = calloc(class_count, sizeof *influences);
    if (!influences) return F1_OUT_OF_MEMORY;
    *interval = mean_interval(&counts, sure, influences);
    free(influences);
  }
  interval->value = value;
  *interval = tidy(*interval);
  return F1_OK;
}
