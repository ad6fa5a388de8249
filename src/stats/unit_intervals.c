/*
 * Intervals and comparison when each unit, and not each row, is one draw.
 *
 * The pixels of a blurred image go wrong together, so a million of them say less than a million
 * independent rows would. Adding up the effects of a unit's rows before squaring them gives the
 * true variance, whatever ties the rows together. Its ratio to the variance of independent rows is
 * the design effect, here the clump: how many rows are worth one. As Korn and Graubard do for
 * surveys, the counts are divided by it, and then go through the methods for rows.
 */
#include <assert.h>
#include <stdlib.h>

#include "difference.h"
#include "distributions.h"
#include "intervals.h"
#include "metrics/outcomes.h"
#include "units.h"

/* The units' effects, summed to the second power, which is a variance, and to the fourth. */
typedef struct {
  double variance, fourth_powers;
} effect_sums;

static void add_effect(effect_sums *sums, double effect, double repeats) {
  sums->variance += repeats * effect * effect;
  sums->fourth_powers += repeats * effect * effect * effect * effect;
}

/*
 * A variance that a few odd units hold most of is as unsure as that of a small sample. So its
 * degrees of freedom are Satterthwaite's: the number of equal squares that would be as uneven.
 */
static double freedom_of(effect_sums sums, double units) {
  double even = f1_divide(sums.variance * sums.variance, sums.fourth_powers, units);
  return fmax(1, fmin(units - 1, even + 1));
}

/* Sums over the units, for one class. */
typedef struct {
  effect_sums effects;   /* on the average, through this class's score */
  double squared_trials; /* each unit's trials, squared */
  double with_hits, with_misses;
} class_sums;

typedef struct {
  const f1_units *units;
  f1_influences model;
  class_sums *sums;
} analysis;

static void add_up(const f1_units *units, f1_outcomes *outcomes) {
  for (size_t unit = 0; unit < units->unit_count; unit++) {
    double repeats = f1_repeats_of(units, unit);
    for (size_t i = units->starts[unit]; i < units->starts[unit + 1]; i++) {
      const f1_part *part = &units->parts[i];
      outcomes[part->class_index].tp += repeats * part->tp;
      outcomes[part->class_index].fp += repeats * part->fp;
      outcomes[part->class_index].fn += repeats * part->fn;
    }
  }
}

static void sum_classes(const analysis *one) {
  const f1_units *units = one->units;
  for (size_t unit = 0; unit < units->unit_count; unit++) {
    double repeats = f1_repeats_of(units, unit);
    for (size_t i = units->starts[unit]; i < units->starts[unit + 1]; i++) {
      size_t index = units->parts[i].class_index;
      f1_outcomes part = f1_outcomes_of_part(&units->parts[i]);
      f1_trials trials = f1_trials_of(&part, one->model.scoring.metric);
      class_sums *sums = &one->sums[index];
      add_effect(&sums->effects, f1_part_effect(&one->model, index, &part), repeats);
      sums->squared_trials +=
          repeats * (trials.hits + trials.misses) * (trials.hits + trials.misses);
      sums->with_hits += repeats * (trials.hits > 0);
      sums->with_misses += repeats * (trials.misses > 0);
    }
  }
}

/*
 * A class with no miss shows nothing of how its misses would clump, and one with a few shows
 * little. So the clump starts at the worst case, in which a unit is all right or all wrong, and
 * gives way to the measured one as more units hold each kind of trial.
 */
static double clump_of(const f1_influence *one, const class_sums *sums) {
  const f1_outcomes *slopes = &one->slopes;
  double independent = one->counts.tp * slopes->tp * slopes->tp +
                       one->counts.fp * slopes->fp * slopes->fp +
                       one->counts.fn * slopes->fn * slopes->fn;
  double worst = f1_divide(sums->squared_trials, one->trials.hits + one->trials.misses, 1);
  double measured = f1_divide(sums->effects.variance, independent, worst);
  double seen = fmin(sums->with_hits, sums->with_misses);
  return (worst + measured * seen * seen) / (1 + seen * seen);
}

/* Whatever it returns, the caller then calls `release`. */
static bool analyse(const f1_units *units, const f1_scoring *scoring, analysis *one) {
  size_t count = units->class_count;
  assert(scoring->class_count == count && scoring->metric != F1_SPECIFICITY);
  assert(scoring->average != F1_MICRO || count == 1);
  *one = (analysis){.units = units,
                    .model.classes = calloc(count, sizeof(f1_influence)),
                    .sums = calloc(count, sizeof(class_sums))};
  f1_outcomes *outcomes = calloc(count, sizeof *outcomes);
  bool has_room = one->model.classes && one->sums && outcomes;
  if (has_room) {
    add_up(units, outcomes);
    one->model = f1_influences_of(outcomes, scoring, one->model.classes);
    sum_classes(one);
    for (size_t i = 0; i < count; i++) {
      one->model.classes[i].clump = clump_of(&one->model.classes[i], &one->sums[i]);
    }
  }
  free(outcomes);
  return has_room;
}

static f1_status release(const analysis *one, bool had_room) {
  free(one->model.classes);
  free(one->sums);
  return had_room ? F1_OK : F1_OUT_OF_MEMORY;
}

static double unit_effect(const analysis *one, size_t unit) {
  double effect = 0;
  for (size_t i = one->units->starts[unit]; i < one->units->starts[unit + 1]; i++) {
    size_t index = one->units->parts[i].class_index;
    f1_outcomes part = f1_outcomes_of_part(&one->units->parts[i]);
    effect += f1_part_effect(&one->model, index, &part) +
              one->model.classes[index].pull * f1_true_total(&part);
  }
  return effect;
}

/*
 * The variance of B's average, less A's unless that is NULL.
 *
 * A gain often lies in the few units on which one model fails, and a sample may hold none on which
 * the other does not. So the far end allows for one, as odd as the oddest unit of either model.
 */
static f1_uncertainty uncertainty_of(const analysis *a, const analysis *b) {
  double drawn = 0;
  double oddest = 0;
  effect_sums effects = {0, 0};
  for (size_t unit = 0; unit < b->units->unit_count; unit++) {
    double repeats = f1_repeats_of(b->units, unit);
    double of_a = a ? unit_effect(a, unit) : 0;
    double of_b = unit_effect(b, unit);
    if (repeats > 0) oddest = fmax(oddest, fmax(of_a * of_a, of_b * of_b));
    bool is_in_a = a && a->units->starts[unit + 1] > a->units->starts[unit];
    if (is_in_a || b->units->starts[unit + 1] > b->units->starts[unit]) drawn += repeats;
    add_effect(&effects, of_b - of_a, repeats);
  }
  return (f1_uncertainty){.variance = effects.variance,
                          .unseen_variance = oddest,
                          .freedom = freedom_of(effects, drawn)};
}

/* The factor on a variance that turns a normal interval into Student's. */
static double widening_of(double freedom, f1_confidence sure) {
  double ratio = f1_student_reach(sure.level, freedom) / sure.z;
  return ratio * ratio;
}

static f1_interval class_interval(const analysis *one, size_t index, f1_confidence sure) {
  const f1_influence *own = &one->model.classes[index];
  f1_trials trials = own->trials;
  /* Kish's count: units of unequal size are worth fewer units of one size. */
  double total = trials.hits + trials.misses;
  double even_units = f1_divide(total * total, one->sums[index].squared_trials, 1);
  double clump = own->clump * widening_of(freedom_of(one->sums[index].effects, even_units), sure);
  f1_trials independent = {trials.hits / clump, trials.misses / clump, trials.gain};
  return f1_exact_interval(own->score, independent, sure);
}

f1_status f1_units_class_intervals(const f1_units *units, const f1_scoring *scoring, double level,
                                   f1_interval *intervals) {
  f1_confidence sure = f1_confidence_of(level);
  analysis one;
  bool has_room = analyse(units, scoring, &one);
  for (size_t i = 0; has_room && i < units->class_count; i++) {
    intervals[i] = class_interval(&one, i, sure);
  }
  return release(&one, has_room);
}

f1_status f1_units_interval(const f1_units *units, const f1_scoring *scoring, double level,
                            f1_interval *interval) {
  if (units->class_count == 1) return f1_units_class_intervals(units, scoring, level, interval);
  f1_confidence sure = f1_confidence_of(level);
  analysis one;
  bool has_room = analyse(units, scoring, &one);
  if (has_room) {
    f1_uncertainty doubt = uncertainty_of(NULL, &one);
    double variance = doubt.variance * widening_of(doubt.freedom, sure);
    *interval = f1_mean_interval(&one.model, variance, sure);
  }
  return release(&one, has_room);
}

f1_status f1_units_compare(const f1_units *a, const f1_units *b, const f1_scoring *scoring,
                           double level, f1_comparison *comparison) {
  assert(a->unit_count == b->unit_count && a->repeats == b->repeats);
  analysis of_a;
  analysis of_b;
  bool has_room = analyse(a, scoring, &of_a);
  has_room = analyse(b, scoring, &of_b) && has_room;
  if (has_room) {
    const f1_influences *first = &of_a.model;
    const f1_influences *second = &of_b.model;
    *comparison =
        (f1_comparison){first->value, second->value, second->value - first->value, 0, 0, 0, NAN};
    f1_uncertainty doubt = uncertainty_of(&of_a, &of_b);
    doubt.metric = scoring->metric;
    doubt.bias = f1_bias_of(second) - f1_bias_of(first);
    doubt.disagreement_variance = f1_disagreement_variance(first, second, a->class_count);
    f1_paired_t(&doubt, level, comparison);
  }
  release(&of_a, has_room);
  return release(&of_b, has_room);
}
