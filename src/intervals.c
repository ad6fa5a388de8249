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

/* One end of Wilson's interval: the lower for a negative z. */
static double wilson_end(f1_trials trials, double z) {
  double rows = trials.hits + trials.misses;
  double spread = sqrt(f1_divide(trials.hits * trials.misses, rows, 0) + z * z / 4);
  return score_at((trials.hits + z * z / 2 + z * spread) / (rows + z * z), trials.gain);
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
 * The distance from an average to one end, by MOVER: each class's error is stretched to reach that
 * end of its own interval, and the correlations stay. At least the delta method's distance.
 */
static double margin_of(const matrix *counts, double z, f1_influence *influences) {
  f1_influences(counts->outcomes, &counts->scoring, influences);
  double plain = z * z * variance_of(counts, influences);
  double uncorrelated = 0;
  for (size_t i = 0; i < counts->scoring.class_count; i++) {
    f1_influence *one = &influences[i];
    if (one->share == 0) continue;
    double reach = one->share * (wilson_end(one->trials, z) - one->score);
    f1_outcomes *slopes = &one->slopes;
    double up = slopes->tp + slopes->tn;
    double down = fmin(slopes->fp, slopes->fn);
    double error = sqrt(one->trials.hits * up * up + one->trials.misses * down * down);
    /* A score of 0 or 1 has no error to stretch. */
    if (error == 0) uncorrelated += reach * reach;
    double stretch = f1_divide(reach, z * error, 0);
    *slopes = (f1_outcomes){slopes->tp * stretch, slopes->fp * stretch, slopes->fn * stretch,
                            slopes->tn * stretch};
  }
  return sqrt(fmax(plain, z * z * variance_of(counts, influences) + uncorrelated));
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
    interval->low = value - margin_of(&counts, -sure.z, influences);
    interval->high = value + margin_of(&counts, sure.z, influences);
    free(influences);
  }
  interval->value = value;
  *interval = tidy(*interval);
  return F1_OK;
}
