/* The paired difference between two models. docs/statistics.md gives the methods. */
#include <stdlib.h>
#include <string.h>

#include "bits.h"
#include "distributions.h"
#include "influence.h"
#include "joint.h"
#include "metrics/class_scores.h"

/* Past this, a rounded normal draw is within 2e-5 of the binomial, and takes constant time. */
static const double MOST_TOSSES = 2048;

/* Rows on which the models differ, and which a resample deals out anew. */
typedef struct {
  uint32_t truth, lower, higher;
  double count;
  uint64_t random; /* its own stream, so that the order of the rows changes nothing */
} dispute;

typedef struct {
  const f1_joint *joint;
  f1_scoring scoring;
  size_t class_count;
  bool skip_absent;
  f1_outcomes *models[2]; /* the second is followed by room for two more */
} pairing;

static uint64_t next_bits(uint64_t *random) { return f1_mix(*random += F1_GOLDEN); }

static double next_signed_unit(uint64_t *random) {
  return (double)(next_bits(random) >> 11) * 0x1p-52 - 1;
}

/* How many of `count` fair coins come up heads. */
static double heads_of(double count, uint64_t *random) {
  if (count <= MOST_TOSSES) {
    int heads = 0;
    int left = (int)count;
    for (; left > 64; left -= 64) heads += f1_count_ones(next_bits(random));
    return heads + f1_count_ones(next_bits(random) >> (64 - left));
  }
  /* Marsaglia's polar method. */
  for (;;) {
    double x = next_signed_unit(random);
    double y = next_signed_unit(random);
    double squared = x * x + y * y;
    if (squared >= 1 || squared < 0x1p-52) continue;
    double normal = x * sqrt(-2 * log1p(squared - 1) / squared);
    return floor((count + normal * sqrt(count) + 1) / 2);
  }
}

/* Completes a model's outcomes, and hides the classes that its own report would not have. */
static void settle(const pairing *pair, f1_outcomes *outcomes) {
  f1_fill_true_negatives(outcomes, pair->class_count);
  if (!pair->skip_absent) return;
  double hidden = pair->scoring.average == F1_MICRO ? 0 : NAN;
  for (size_t i = 0; i < pair->scoring.class_count; i++) {
    bool is_absent = f1_true_total(&outcomes[i]) + outcomes[i].fp == 0;
    if (is_absent) outcomes[i] = (f1_outcomes){hidden, hidden, hidden, hidden};
  }
}

static void count_models(const pairing *pair) {
  for (size_t i = 0; i < pair->joint->cell_count; i++) {
    const f1_joint_cell *cell = &pair->joint->cells[i];
    for (int model = 0; model < 2; model++) {
      f1_add_outcome(pair->models[model], cell->truth, cell->lower, cell->counts[model]);
      f1_add_outcome(pair->models[model], cell->truth, cell->higher, cell->counts[1 - model]);
    }
  }
}

/* The most that one row moves the average when it turns from right to wrong. */
static double largest_step(const f1_influence *influences, size_t class_count) {
  double step = 0;
  for (size_t i = 0; i < class_count; i++) {
    const f1_trials *trials = &influences[i].trials;
    double rows = trials->hits + trials->misses / trials->gain;
    step = fmax(step, influences[i].share / fmax(rows, 1));
  }
  return step;
}

/*
 * The delta method on paired rows. A few disagreements show too little spread, and none show none,
 * so the variance gets 3/4 z^2 more of them, in the class where they count most.
 */
static f1_status estimate(const pairing *pair, double level, f1_comparison *result) {
  size_t count = pair->scoring.class_count;
  f1_influence *a = calloc(2 * count, sizeof *a);
  if (!a) return F1_OUT_OF_MEMORY;
  f1_influence *b = a + count;
  result->a = f1_influences(pair->models[0], &pair->scoring, a);
  result->b = f1_influences(pair->models[1], &pair->scoring, b);
  result->difference = result->b - result->a;
  double background = f1_background_effect(b, count) - f1_background_effect(a, count);
  double variance = 0;
  for (size_t i = 0; i < pair->joint->cell_count; i++) {
    const f1_joint_cell *cell = &pair->joint->cells[i];
    const uint32_t guesses[] = {cell->lower, cell->higher};
    for (int way = 0; way < 2; way++) {
      double effect = background + f1_row_effect(b, count, cell->truth, guesses[1 - way]) -
                      f1_row_effect(a, count, cell->truth, guesses[way]);
      variance += cell->counts[way] * effect * effect;
    }
  }
  double z = f1_normal_reach(level);
  double step = (largest_step(a, count) + largest_step(b, count)) / 2;
  variance += 0.75 * z * z * step * step;
  result->low = result->difference - z * sqrt(variance);
  result->high = result->difference + z * sqrt(variance);
  free(a);
  return F1_OK;
}

static double mcnemar(const pairing *pair) {
  double wins[2] = {0, 0};
  for (size_t i = 0; i < pair->joint->cell_count; i++) {
    const f1_joint_cell *cell = &pair->joint->cells[i];
    if (cell->lower == cell->higher || cell->truth >= pair->scoring.class_count) continue;
    for (int model = 0; model < 2; model++) {
      if (cell->truth == cell->lower) wins[model] += cell->counts[model];
      if (cell->truth == cell->higher) wins[model] += cell->counts[1 - model];
    }
  }
  double fewer = fmin(wins[0], wins[1]);
  double more = fmax(wins[0], wins[1]);
  return more - fewer <= 1 ? 1 : 2 * f1_beta_below(0.5, more, fewer + 1);
}

static double score_of(const pairing *pair, f1_outcomes *outcomes) {
  settle(pair, outcomes);
  const f1_scoring *scoring = &pair->scoring;
  return f1_average_score(outcomes, scoring->class_count, scoring->metric, 1,
                          scoring->zero_division, scoring->average);
}

/* Swaps the two predictions of each row with chance 1/2, a whole cell at a time. */
static f1_status permute(const pairing *pair, uint32_t resamples, uint32_t seed,
                         f1_comparison *result) {
  dispute *disputes = calloc(pair->joint->cell_count + 1, sizeof *disputes);
  if (!disputes) return F1_OUT_OF_MEMORY;
  size_t dispute_count = 0;
  size_t class_count = pair->class_count;
  f1_outcomes *a = pair->models[0];
  f1_outcomes *b = pair->models[1];
  /* A resample leaves the models' sum as it is, so B's outcomes follow from A's. */
  f1_outcomes *both = b + class_count;
  f1_outcomes *start = both + class_count;
  for (size_t i = 0; i < pair->joint->cell_count; i++) {
    const f1_joint_cell *cell = &pair->joint->cells[i];
    double count = cell->counts[0] + cell->counts[1];
    f1_add_outcome(both, cell->truth, cell->lower, count);
    f1_add_outcome(both, cell->truth, cell->higher, count);
    f1_add_outcome(start, cell->truth, cell->higher, count);
    if (cell->lower == cell->higher) continue;
    disputes[dispute_count++] = (dispute){cell->truth, cell->lower, cell->higher, count,
                                          f1_mix(f1_joint_hash(cell) + f1_mix(seed))};
  }
  /* A resample that ties must not lose to rounding. */
  double observed = fabs(result->difference) - 1e-14;
  double as_far = 0;
  for (uint32_t round = 0; round < resamples; round++) {
    memcpy(a, start, class_count * sizeof *a);
    for (size_t i = 0; i < dispute_count; i++) {
      dispute *one = &disputes[i];
      double moved = heads_of(one->count, &one->random);
      /* Until the next loop, `tn` holds how many more rows are predicted as the class. */
      a[one->lower].tn += moved;
      a[one->higher].tn -= moved;
      a[one->truth].tp += moved * ((one->truth == one->lower) - (one->truth == one->higher));
    }
    for (size_t i = 0; i < class_count; i++) {
      double gained = a[i].tp - start[i].tp;
      a[i].fp += a[i].tn - gained;
      a[i].fn -= gained;
      b[i] = (f1_outcomes){both[i].tp - a[i].tp, both[i].fp - a[i].fp, both[i].fn - a[i].fn, 0};
    }
    as_far += !(fabs(score_of(pair, b) - score_of(pair, a)) < observed);
  }
  result->p_value = (as_far + 1) / (resamples + 1.0);
  free(disputes);
  return F1_OK;
}

static f1_status test(const pairing *pair, uint32_t resamples, uint32_t seed,
                      f1_comparison *result) {
  const f1_scoring *scoring = &pair->scoring;
  if (isnan(result->difference)) {
    result->p_value = NAN;
  } else if (result->difference == 0) {
    result->p_value = 1;
  } else if (scoring->metric == F1_RECALL && scoring->average == F1_MICRO) {
    result->p_value = mcnemar(pair);
  } else {
    return permute(pair, resamples, seed, result);
  }
  return F1_OK;
}

f1_status f1_compare(const f1_joint *joint, size_t class_count, size_t averaged_count,
                     bool skip_absent, f1_metric metric, double zero_division, f1_average average,
                     double level, uint32_t resamples, uint32_t seed, f1_outcomes *outcomes,
                     f1_comparison *comparison) {
  f1_outcomes *scratch = calloc(class_count, 4 * sizeof *scratch);
  if (!scratch) return F1_OUT_OF_MEMORY;
  pairing pair = {joint,
                  {metric, average, zero_division, averaged_count},
                  class_count,
                  skip_absent,
                  {scratch, scratch + class_count}};
  *comparison = (f1_comparison){0};
  for (size_t i = 0; i < joint->cell_count; i++) {
    const f1_joint_cell *cell = &joint->cells[i];
    if (cell->lower != cell->higher) comparison->disagreements += cell->counts[0] + cell->counts[1];
  }
  count_models(&pair);
  memcpy(outcomes, pair.models[0], class_count * sizeof *outcomes);
  f1_fill_true_negatives(outcomes, class_count);
  settle(&pair, pair.models[0]);
  settle(&pair, pair.models[1]);
  f1_status status = estimate(&pair, level, comparison);
  if (status == F1_OK) status = test(&pair, resamples, seed, comparison);
  free(scratch);
  /* The interval never rules out a tie that the test does not. */
  bool may_tie = comparison->p_value + level >= 1;
  comparison->low = fmax(may_tie ? fmin(comparison->low, 0) : comparison->low, -1);
  comparison->high = fmin(may_tie ? fmax(comparison->high, 0) : comparison->high, 1);
  return status;
}
