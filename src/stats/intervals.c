/* Confidence intervals. docs/statistics.md gives each method and its measured coverage. */
#include <stdlib.h>

#include "distributions.h"
#include "influence.h"
#include "metrics/class_scores.h"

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
  double gain = one->trials.gain;
  double size = gain * one->trials.hits + one->trials.misses;
  double bias = 0;
  for (size_t i = 0; i < 4; i++) {
    if (counts[i] == 0) continue;
    /* The score without one such row, less the score, in a form that loses no digits. */
    f1_trials row = f1_trials_of(&ROWS[i], scoring.metric);
    double change = f1_divide(row.misses * one->score - row.hits * gain * (1 - one->score),
                              size - row.hits * gain - row.misses, 0);
    if (scoring.average == F1_WEIGHTED) {
      change *= 1 - f1_divide(f1_true_total(&ROWS[i]), f1_true_total(outcomes), 0);
    }
    bias += counts[i] * change;
  }
  return one->share * bias;
}

/* The variance of the score of one trial, with all classes' trials taken together. */
static double pooled_row_variance(const matrix *counts) {
  f1_outcomes pooled = f1_pool(counts->outcomes, counts->scoring.class_count);
  f1_trials trials = f1_trials_of(&pooled, counts->scoring.metric);
  double share = f1_divide(trials.hits, trials.hits + trials.misses, 0);
  double size = trials.gain * share + 1 - share;
  double slope = trials.gain / (size * size);
  return share * (1 - share) * slope * slope;
}

/* How the classes could move an average toward one end of its interval. */
typedef struct {
  double largest, second; /* the two largest steps that one more row would make */
  f1_mean steps;          /* all of them, weighted by the classes' rows */
  double unknown;         /* how far the classes that are 0/0 could move it */
} slack;

static void add_step(slack *room, double step, double rows) {
  room->second = fmax(room->second, fmin(room->largest, step));
  room->largest = fmax(room->largest, step);
  f1_add_to_mean(&room->steps, step, rows);
}

/*
 * How much of the extra row goes to the class where it counts most. Measured: more makes intervals
 * too wide where one class is rare, and less covers too seldom. The macro specificity of three
 * classes or more, of which only one can be short of negatives, needs less than the other averages.
 */
static double worst_part_of(f1_scoring scoring) {
  bool is_lone = scoring.metric == F1_SPECIFICITY && scoring.average == F1_MACRO;
  return is_lone && scoring.class_count > 2 ? 0.47 : 0.6;
}

/* The lower end for a score with this variance, after one more row against it. */
static double beta_low(double score, double variance, const slack *room, bool hits_two, double part,
                       confidence sure) {
  double usual = f1_divide(room->steps.weighted_sum, room->steps.weight, 0) * (hits_two ? 2 : 1);
  double worst = room->largest + (hits_two ? room->second : 0);
  double mean = score - part * worst - (1 - part) * usual;
  variance += part * worst * worst + (1 - part) * usual * usual;
  double size = 1 + mean * (1 - mean) / variance;
  bool has_spread = mean > 0 && mean < 1 && size < 0x1p60;
  return (has_spread ? f1_beta_lower_bound(mean * size, (1 - mean) * size, sure.level, sure.z)
                     : mean) -
         room->unknown;
}

/*
 * A macro or weighted average. Clopper-Pearson's ends are those of a beta distribution after one
 * more miss, or one more hit. Here that row is split between the class where it counts most and a
 * usual class, and the beta distribution gets the delta method's variance.
 */
static f1_interval mean_interval(const matrix *counts, confidence sure, f1_influence *influences) {
  double value = f1_influences(counts->outcomes, &counts->scoring, influences);
  slack down = {0};
  slack up = {0};
  double bias = 0;
  /* A class's own rows show one row's variance too little. It borrows that row from the others. */
  double row_variance = pooled_row_variance(counts);
  double variance = 0;
  for (size_t i = 0; i < counts->scoring.class_count; i++) {
    const f1_influence *one = &influences[i];
    if (one->share == 0) continue;
    double rows = one->trials.hits + one->trials.misses;
    if (rows == 0) {
      down.unknown += one->share * one->score;
      up.unknown += one->share * (1 - one->score);
      continue;
    }
    /* Laplace's two rows keep the step of a tiny class within what a share can move. */
    double share = one->trials.hits / rows;
    add_step(&down,
             one->share * (one->score - score_at(share - share / (rows + 2), one->trials.gain)),
             rows);
    add_step(&up,
             one->share *
                 (score_at(share + (1 - share) / (rows + 2), one->trials.gain) - one->score),
             rows);
    bias += bias_of(&counts->outcomes[i], one, counts->scoring);
    variance += one->share * one->share * row_variance / (rows * rows);
  }
  variance += variance_of(counts, influences);
  double part = worst_part_of(counts->scoring);
  /* To F1, one wrong row is a miss of two classes. */
  bool hits_two = counts->scoring.metric == F1_FBETA;
  return (f1_interval){value,
                       beta_low(value, variance, &down, hits_two, part, sure) - fmax(bias, 0),
                       1 - beta_low(1 - value, variance, &up, false, part, sure) - fmin(bias, 0)};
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
