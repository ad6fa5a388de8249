/*
 * Confidence intervals. docs/statistics.md gives each method and its measured coverage.
 *
 * "The score, give or take two standard errors" fails where it is needed most: 20 right of 20 has
 * no spread at all, yet a model that is right 85% of the time does that on one test set in 26.
 * Clopper and Pearson ask instead how low the true share could be and still give so many hits by
 * luck. The answer is a quantile of a beta distribution with the hits seen and one more miss; for
 * the upper end, one more hit. That one row against the score is what keeps a perfect score
 * uncertain.
 *
 * An average of classes is no share of trials, and has no exact interval. It follows the same plan
 * by hand: work out its variance, add one row against it, and fit a beta distribution to the two.
 */
#include "intervals.h"

#include <assert.h>
#include <stdlib.h>

#include "distributions.h"
#include "metrics/class_scores.h"

f1_confidence f1_confidence_of(double level) {
  assert(level > 0 && level < 1);
  return (f1_confidence){level, f1_normal_reach(level)};
}

/* The score of trials in which this share are hits. */
static double score_at(double share, double gain) {
  return gain * share / (gain * share + 1 - share);
}

/* Keeps rounding from putting an end past the value, or outside 0 to 1. */
static f1_interval tidy(double value, double low, double high) {
  return (f1_interval){value, fmax(0, fmin(low, value)), fmin(1, fmax(high, value))};
}

/*
 * Given how many rows are hits or misses, the hits are binomial. F1 only rises with their share, so
 * the ends of the share's interval map to the ends of F1's.
 */
f1_interval f1_exact_interval(double value, f1_trials trials, f1_confidence sure) {
  double low = f1_exact_low(trials.hits, trials.misses, sure.level, sure.z);
  double high = 1 - f1_exact_low(trials.misses, trials.hits, sure.level, sure.z);
  return tidy(value, score_at(low, trials.gain), score_at(high, trials.gain));
}

void f1_class_intervals(const f1_outcomes *outcomes, size_t class_count, f1_metric metric,
                        double zero_division, double level, f1_interval *intervals) {
  f1_confidence sure = f1_confidence_of(level);
  for (size_t i = 0; i < class_count; i++) {
    double value = f1_score(&outcomes[i], metric, 1, zero_division);
    intervals[i] = f1_exact_interval(value, f1_trials_of(&outcomes[i], metric), sure);
  }
}

/* The variance of the score of one trial, with all classes' trials taken together. */
static double pooled_row_variance(const f1_influences *model) {
  double hits = 0;
  double rows = 0;
  for (size_t i = 0; i < model->scoring.class_count; i++) {
    const f1_trials *trials = &model->classes[i].trials;
    hits += trials->hits;
    rows += trials->hits + trials->misses;
  }
  double share = f1_divide(hits, rows, 0);
  double gain = model->classes[0].trials.gain;
  double size = gain * share + 1 - share;
  double slope = gain / (size * size);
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

/*
 * The lower end for a score with this variance, after one more row against it. A row moves a rare
 * class further than a common one, and nothing says which it would fall in. So `part` of it goes
 * to the class where it counts most, and the rest to a usual class.
 */
static double low_end(double score, double variance, const slack *room, bool hits_two, double part,
                      f1_confidence sure) {
  double usual = f1_divide(room->steps.weighted_sum, room->steps.weight, 0) * (hits_two ? 2 : 1);
  double worst = room->largest + (hits_two ? room->second : 0);
  double mean = score - part * worst - (1 - part) * usual;
  variance += part * worst * worst + (1 - part) * usual * usual;
  return f1_fitted_low(mean, variance, sure.level, sure.z) - room->unknown;
}

f1_interval f1_mean_interval(const f1_influences *model, double variance, f1_confidence sure) {
  double value = model->value;
  if (isnan(value)) return (f1_interval){value, 0, 1};
  slack down = {0};
  slack up = {0};
  double row_variance = pooled_row_variance(model);
  for (size_t i = 0; i < model->scoring.class_count; i++) {
    const f1_influence *one = &model->classes[i];
    if (one->share == 0) continue;
    double trials = one->trials.hits + one->trials.misses;
    if (trials == 0) {
      down.unknown += one->share * one->score;
      up.unknown += one->share * (1 - one->score);
      continue;
    }
    /* Laplace's two rows keep the step of a tiny class within what a share can move. */
    double rows = trials / one->clump;
    double share = one->trials.hits / trials;
    double after_miss = score_at(share - share / (rows + 2), one->trials.gain);
    double after_hit = score_at(share + (1 - share) / (rows + 2), one->trials.gain);
    add_step(&down, one->share * (one->score - after_miss), rows);
    add_step(&up, one->share * (after_hit - one->score), rows);
    /* A class's own n rows show the variance of only n - 1. It borrows the last from the others. */
    variance += one->share * one->share * row_variance / fmax(rows * rows, 1);
  }
  double part = worst_part_of(model->scoring);
  /* To F1 and IoU, one wrong row is a miss of two classes. */
  bool hits_two = model->scoring.metric == F1_FBETA || model->scoring.metric == F1_JACCARD;
  /* The bias is itself an estimate, so it only ever widens the interval. */
  double bias = f1_bias_of(model);
  /* The upper end of a score is 1 less the lower end of its shortfall. */
  return tidy(value, low_end(value, variance, &down, hits_two, part, sure) - fmax(bias, 0),
              1 - low_end(1 - value, variance, &up, false, part, sure) - fmin(bias, 0));
}

typedef struct {
  const f1_outcomes *outcomes;
  const f1_cell *cells;
  size_t cell_count;
  f1_scoring scoring;
} matrix;

/* Summed tables count a row more than once, so the trials are first turned back into rows. */
static f1_interval micro_interval(const matrix *counts, f1_confidence sure) {
  size_t class_count = counts->scoring.class_count;
  f1_metric metric = counts->scoring.metric;
  f1_outcomes pooled = f1_pool(counts->outcomes, class_count);
  f1_trials trials = f1_trials_of(&pooled, metric);
  double value = f1_score(&pooled, metric, 1, counts->scoring.zero_division);
  if (class_count == 1 || metric == F1_PRECISION || metric == F1_RECALL) {
    return f1_exact_interval(value, trials, sure);
  }
  if (metric == F1_SPECIFICITY) {
    /* A row is a negative of many classes, but a false positive of one at most. */
    double rows = f1_grand_total(counts->outcomes);
    double scale = rows / (pooled.tn + pooled.fp);
    f1_interval clean =
        f1_exact_interval(1 - pooled.fp / rows, (f1_trials){rows - pooled.fp, pooled.fp, 1}, sure);
    return tidy(value, 1 - (1 - clean.low) * scale, 1 - (1 - clean.high) * scale);
  }
  /*
   * A mistake between two averaged classes is a false negative of one and a false positive of the
   * other: two misses, but one draw. Dividing the misses and the gain alike leaves the score as it
   * is.
   */
  double doubled = 0;
  for (size_t i = 0; i < counts->cell_count; i++) {
    const f1_cell *cell = &counts->cells[i];
    bool is_inside = cell->truth < class_count && cell->predicted < class_count;
    if (is_inside && cell->truth != cell->predicted) doubled += 2 * cell->count;
  }
  double clump = 1 + f1_divide(doubled, trials.misses, 1);
  return f1_exact_interval(
      value, (f1_trials){trials.hits, trials.misses / clump, trials.gain / clump}, sure);
}

/* It goes by cells and not by classes, since one wrong row moves two classes at once. */
static double variance_of(const matrix *counts, const f1_influences *model) {
  double background = f1_background_effect(model);
  double variance = 0;
  for (size_t i = 0; i < counts->cell_count; i++) {
    const f1_cell *cell = &counts->cells[i];
    double effect = background + f1_row_effect(model, cell->truth, cell->predicted);
    variance += cell->count * effect * effect;
  }
  return variance;
}

f1_status f1_average_interval(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                              size_t cell_count, f1_metric metric, double zero_division,
                              f1_average average, double level, f1_interval *interval) {
  assert(class_count > 0);
  f1_confidence sure = f1_confidence_of(level);
  matrix counts = {
      outcomes, cells, cell_count, {metric, average, (uint32_t)class_count, 0, zero_division}};
  /* Weighted recall is micro recall by another name. */
  if (average == F1_MICRO || class_count == 1 || (average == F1_WEIGHTED && metric == F1_RECALL)) {
    f1_interval pooled = micro_interval(&counts, sure);
    double value = f1_average_score(outcomes, class_count, metric, 1, zero_division, average);
    *interval = tidy(value, pooled.low, pooled.high);
    return F1_OK;
  }
  f1_influence *classes = calloc(class_count, sizeof *classes);
  if (!classes) return F1_OUT_OF_MEMORY;
  f1_influences model = f1_influences_of(outcomes, &counts.scoring, classes);
  *interval = f1_mean_interval(&model, variance_of(&counts, &model), sure);
  free(classes);
  return F1_OK;
}
