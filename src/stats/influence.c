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
  double size = f1_size_of(one->trials);
  if (!(size > 0)) return (f1_outcomes){0, 0, 0, 0};
  double up = one->share * one->trials.gain * (1 - one->score) / size;
  double down = -one->share * one->score / size;
  return (f1_outcomes){up * ROLES[metric].hit.tp, down * ROLES[metric].miss.fp,
                       down * ROLES[metric].miss.fn, up * ROLES[metric].hit.tn};
}

static double rows_of(const f1_outcomes *outcomes) {
  return f1_true_total(outcomes) + outcomes->fp;
}

f1_influences f1_influences_of(const f1_outcomes *outcomes, const f1_scoring *scoring,
                               f1_influence *classes) {
  bool is_micro = scoring->average == F1_MICRO;
  f1_outcomes pooled = f1_pool(outcomes, scoring->class_count);
  f1_mean mean = {0, 0, 0, 0};
  for (size_t i = 0; i < scoring->class_count; i++) {
    const f1_outcomes *scored = is_micro ? &pooled : &outcomes[i];
    bool is_skipped = scoring->skip_absent && rows_of(&outcomes[i]) == 0;
    classes[i] = (f1_influence){
        .score = is_skipped ? NAN : f1_score(scored, scoring->metric, 1, scoring->zero_division),
        .clump = 1,
        .counts = *scored,
        .trials = f1_trials_of(scored, scoring->metric),
    };
    f1_add_to_mean(&mean, classes[i].score, f1_true_total(&outcomes[i]));
  }
  double average = is_micro ? f1_score(&pooled, scoring->metric, 1, scoring->zero_division)
                   : scoring->average == F1_WEIGHTED ? f1_weighted_mean(&mean)
                                                     : f1_plain_mean(&mean);
  for (size_t i = 0; i < scoring->class_count; i++) {
    f1_influence *one = &classes[i];
    if (isnan(one->score)) continue;
    if (scoring->average == F1_WEIGHTED && mean.weight > 0) {
      one->share = f1_true_total(&outcomes[i]) / mean.weight;
      one->pull = (one->score - average) / mean.weight;
    } else {
      one->share = is_micro ? 1 : 1 / mean.count;
    }
    one->slopes = slopes_of(one, scoring->metric);
  }
  return (f1_influences){*scoring, average, classes};
}

/*
 * A draw pulls its class's score toward itself, so its distance from that score understates its
 * distance from the true one. Dividing by the root of the share of the class that other draws hold
 * makes up for it, as n - 1 does in a sample variance (Bell and McCaffrey's correction). A draw
 * that is the whole class has no distance at all: its effect is what leaving it out would change.
 */
double f1_part_effect(const f1_influences *model, size_t index, const f1_outcomes *part) {
  const f1_scoring *scoring = &model->scoring;
  const f1_influence *one = &model->classes[index];
  if (one->share == 0) return 0;
  double size = f1_size_of(one->trials);
  double own_size = f1_size_of(f1_trials_of(part, scoring->metric));
  bool is_macro = scoring->average == F1_MACRO;
  bool is_all_rows = scoring->skip_absent && rows_of(part) == rows_of(&one->counts);
  bool is_all_trials = own_size > 0 && own_size >= size;
  if (is_all_rows && is_macro) return one->share * (one->score - model->value);
  if (!is_all_trials) return dot(&one->slopes, part) / sqrt(1 - f1_divide(own_size, size, 0));
  if (is_all_rows) return 0;
  double without = isnan(scoring->zero_division) ? model->value : scoring->zero_division;
  return one->share * (one->score - without);
}

void f1_correct_slopes(const f1_influences *model) {
  for (size_t i = 0; i < model->scoring.class_count; i++) {
    model->classes[i].slopes = (f1_outcomes){f1_part_effect(model, i, &(f1_outcomes){.tp = 1}),
                                             f1_part_effect(model, i, &(f1_outcomes){.fp = 1}),
                                             f1_part_effect(model, i, &(f1_outcomes){.fn = 1}),
                                             f1_part_effect(model, i, &(f1_outcomes){.tn = 1})};
  }
}

double f1_background_effect(const f1_influences *model) {
  double effect = 0;
  for (size_t i = 0; i < model->scoring.class_count; i++) effect += model->classes[i].slopes.tn;
  return effect;
}

double f1_row_effect(const f1_influences *model, uint32_t truth, uint32_t predicted) {
  size_t class_count = model->scoring.class_count;
  double effect = 0;
  if (truth < class_count) {
    const f1_influence *one = &model->classes[truth];
    effect += (truth == predicted ? one->slopes.tp : one->slopes.fn) - one->slopes.tn + one->pull;
  }
  if (predicted < class_count && predicted != truth) {
    const f1_outcomes *slopes = &model->classes[predicted].slopes;
    effect += slopes->fp - slopes->tn;
  }
  return effect;
}

/*
 * The jackknife's estimate of one class's part in the bias of an average. F1 of few rows runs low,
 * and a lucky class gets more weight. Unlike chance, that does not cancel out between classes.
 */
static double class_bias_of(const f1_influence *one, f1_scoring scoring) {
  const f1_outcomes *outcomes = &one->counts;
  static const f1_outcomes ROWS[] = {{.tp = 1}, {.fp = 1}, {.fn = 1}, {.tn = 1}};
  const double counts[] = {outcomes->tp, outcomes->fp, outcomes->fn, outcomes->tn};
  double gain = one->trials.gain;
  double size = f1_size_of(one->trials);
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
  return one->share * one->clump * bias;
}

double f1_bias_of(const f1_influences *model) {
  double bias = 0;
  for (size_t i = 0; model->scoring.average != F1_MICRO && i < model->scoring.class_count; i++) {
    const f1_influence *one = &model->classes[i];
    if (one->share > 0) bias += class_bias_of(one, model->scoring);
  }
  return bias;
}
