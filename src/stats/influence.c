#include "influence.h"

#include "metrics/class_scores.h"

/* Which outcomes are a metric's hits, and which its misses. */
static const struct {
  f1_outcomes hit, miss;
} ROLES[] = {
    [F1_PRECISION] = {{.tp = 1}, {.fp = 1}},        [F1_RECALL] = {{.tp = 1}, {.fn = 1}},
    [F1_SPECIFICITY] = {{.tn = 1}, {.fp = 1}},      [F1_FBETA] = {{.tp = 1}, {.fp = 1, .fn = 1}},
    [F1_JACCARD] = {{.tp = 1}, {.fp = 1, .fn = 1}},
};

static double dot(const f1_outcomes *left, const f1_outcomes *right) {
  return left->tp * right->tp + left->fp * right->fp + left->fn * right->fn + left->tn * right->tn;
}

f1_trials f1_trials_of(const f1_outcomes *outcomes, f1_metric metric) {
  return (f1_trials){dot(outcomes, &ROLES[metric].hit), dot(outcomes, &ROLES[metric].miss),
                     metric == F1_FBETA ? 2 : 1};
}

static f1_outcomes slopes_of(const f1_influence *one, f1_metric metric) {
  double size = one->trials.gain * one->trials.hits + one->trials.misses;
  if (!(size > 0)) return (f1_outcomes){0, 0, 0, 0};
  double up = one->share * one->trials.gain * (1 - one->score) / size;
  double down = -one->share * one->score / size;
  return (f1_outcomes){up * ROLES[metric].hit.tp, down * ROLES[metric].miss.fp,
                       down * ROLES[metric].miss.fn, up * ROLES[metric].hit.tn};
}

double f1_influences(const f1_outcomes *outcomes, const f1_scoring *scoring,
                     f1_influence *influences) {
  bool is_micro = scoring->average == F1_MICRO;
  f1_outcomes pooled = f1_pool(outcomes, scoring->class_count);
  f1_mean mean = {0, 0, 0, 0};
  for (size_t i = 0; i < scoring->class_count; i++) {
    const f1_outcomes *scored = is_micro ? &pooled : &outcomes[i];
    influences[i] = (f1_influence){
        .score = f1_score(scored, scoring->metric, 1, scoring->zero_division),
        .trials = f1_trials_of(scored, scoring->metric),
    };
    f1_add_to_mean(&mean, influences[i].score, f1_true_total(&outcomes[i]));
  }
  double average = f1_average_score(outcomes, scoring->class_count, scoring->metric, 1,
                                    scoring->zero_division, scoring->average);
  for (size_t i = 0; i < scoring->class_count; i++) {
    f1_influence *one = &influences[i];
    if (isnan(one->score)) continue;
    if (scoring->average == F1_WEIGHTED && mean.weight > 0) {
      one->share = f1_true_total(&outcomes[i]) / mean.weight;
      one->pull = (one->score - average) / mean.weight;
    } else {
      one->share = is_micro ? 1 : 1 / mean.count;
    }
    one->slopes = slopes_of(one, scoring->metric);
  }
  return average;
}

double f1_background_effect(const f1_influence *influences, size_t class_count) {
  double effect = 0;
  for (size_t i = 0; i < class_count; i++) effect += influences[i].slopes.tn;
  return effect;
}

double f1_row_effect(const f1_influence *influences, size_t class_count, uint32_t truth,
                     uint32_t predicted) {
  double effect = 0;
  if (truth < class_count) {
    const f1_outcomes *slopes = &influences[truth].slopes;
    effect += (truth == predicted ? slopes->tp : slopes->fn) - slopes->tn + influences[truth].pull;
  }
  if (predicted < class_count && predicted != truth) {
    effect += influences[predicted].slopes.fp - influences[predicted].slopes.tn;
  }
  return effect;
}
